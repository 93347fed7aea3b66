"use client";

import { Armchair } from "lucide-react";
import type { ReactNode } from "react";
import { send } from "@/app/_live/send";
import { buttonClass } from "@/app/_ui/controls/button";
import type { WatchedTable } from "@/lib/live/console/console-screen";
import { takeSeat } from "../actions";
import { useConsole } from "../console";

/** In a sample class, opens a seat at this table in a new tab. */
export function TakeSeat({
  table,
  compact,
}: {
  table: WatchedTable;
  compact?: boolean;
}): ReactNode {
  const { id, code, simulated } = useConsole();
  if (!simulated || table.status !== "playing") return null;

  async function sit(): Promise<void> {
    // A browser allows a new tab only during the click itself.
    const tab = window.open("", "seat");
    const seated = await send((commandId) => takeSeat(id, { id: commandId, table: table.id }));
    if (seated) (tab ?? window).location.assign(new URL(`/play/${code}`, location.href));
    else tab?.close();
  }

  return (
    <button
      aria-label="Take a seat"
      title="Take a seat"
      className={
        compact
          ? "relative -my-1 flex h-6 min-w-6 shrink-0 items-center justify-center gap-1 rounded text-xs font-medium text-accent hover:underline [&>svg]:size-3.5"
          : buttonClass()
      }
      onClick={() => void sit()}
    >
      <Armchair />
      <span className={compact ? "hidden in-data-few:inline" : ""}>Take a seat</span>
    </button>
  );
}
