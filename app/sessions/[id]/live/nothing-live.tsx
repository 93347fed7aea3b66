"use client";

import type { ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { useConsole } from "../console";

interface NothingLiveProps {
  children: string;
  /** Something else that can be done meanwhile. */
  also?: ReactNode;
}

export function NothingLive({ children, also }: NothingLiveProps): ReactNode {
  const { id, activity } = useConsole();
  return (
    <main className="m-auto flex flex-col items-center gap-4 p-6 text-center">
      <h2 className="text-2xl">{children}</h2>
      <ButtonLink
        href={`/sessions/${id}/${activity ? "live" : "tables"}`}
        tone="primary"
        size="large"
      >
        {activity ? "See all tables" : "Choose a game"}
      </ButtonLink>
      {also}
    </main>
  );
}
