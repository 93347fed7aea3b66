"use client";

import { createElement, type ReactNode } from "react";
import { screensOf } from "@/app/_games/registry";
import { WatchedViewContext } from "@/app/_games/screens";
import { CastContext } from "@/app/_ui/table/seats";
import type { TableScene } from "@/lib/live/screens";

/** Gives what is inside it one table's names and view. */
export function Watched({
  table,
  children,
}: {
  table: TableScene;
  children: ReactNode;
}): ReactNode {
  return (
    <CastContext
      value={{
        sitters: table.sitters,
        seatChanges: table.seatChanges,
        labels: table.labels,
        me: null,
      }}
    >
      <WatchedViewContext value={table.view}>{children}</WatchedViewContext>
    </CastContext>
  );
}

export function Glance({ game }: { game: string }): ReactNode {
  return createElement(screensOf(game).Glance);
}
