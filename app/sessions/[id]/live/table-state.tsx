"use client";

import { Flag, Pause } from "lucide-react";
import type { ReactNode } from "react";
import { minutesAndSeconds } from "@/app/_ui/time/countdown";
import { useServerNow } from "@/app/_ui/time/server-clock";
import { Tag } from "@/app/_ui/controls/tag";
import type { WatchedTable } from "@/lib/live/console/console-screen";

/** A shorter wait is just the game being played. */
const WORTH_SHOWING_MS = 10_000;

export function TableState({ table, brief }: { table: WatchedTable; brief?: boolean }): ReactNode {
  if (table.status !== "playing") {
    return (
      <Tag tone={table.status === "finished" ? "good" : "plain"}>
        <Flag />
        <span>{table.status === "finished" ? "Finished" : "Stopped"}</span>
      </Tag>
    );
  }
  if (!table.pause) return <Waiting since={table.waitingSince} brief={brief} />;
  return (
    <Tag tone="call">
      <Pause />
      Paused
    </Tag>
  );
}

function Waiting({ since, brief }: { since: number; brief?: boolean }): ReactNode {
  const waited = useServerNow() - since;
  return (
    waited >= WORTH_SHOWING_MS && (
      <span className="text-xs whitespace-nowrap text-soft tabular-nums">{`${brief ? "" : "waiting "}${minutesAndSeconds(waited)}`}</span>
    )
  );
}
