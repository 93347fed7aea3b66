"use client";

// The one place outside a game's own folder that names its editor. It is apart from the registry of
// screens, which students' browsers load.

import dynamic from "next/dynamic";
import type { ComponentType, ReactNode } from "react";
import type { Own } from "@/lib/scenarios/own";

const loading = (): ReactNode => <p className="p-6 text-soft">Opening the editor…</p>;

/** There are no fields until the script is here, since what was typed before then would be lost. */
const EDITORS: Record<string, ComponentType<Own>> = {
  promotion: dynamic(() => import("./promotion/editor/editor"), { ssr: false, loading }),
  case: dynamic(() => import("./case/editor/editor"), { ssr: false, loading }),
};

export function Editor(own: Own): ReactNode {
  const Found = EDITORS[own.game];
  if (!Found) throw new Error(`The game ${own.game} has no editor.`);
  return <Found {...own} />;
}
