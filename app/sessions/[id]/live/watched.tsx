"use client";

import { createElement, type PropsWithChildren, type ReactNode } from "react";
import { screensOf } from "@/app/_games/registry";
import { WatchedViewContext } from "@/app/_games/screens";
import { SeatName, TableNamesContext, useTableNames } from "@/app/_ui/table/seats";
import type { TableScene } from "@/lib/live/screens";

/** Gives what is inside it one table's names and view. */
export function Watched({ table, children }: PropsWithChildren<{ table: TableScene }>): ReactNode {
  const { occupants, seatChanges, userTexts, view } = table;
  return (
    <TableNamesContext value={{ occupants, seatChanges, userTexts, me: null }}>
      <WatchedViewContext value={view}>{children}</WatchedViewContext>
    </TableNamesContext>
  );
}

export function TableSummary({ game }: { game: string }): ReactNode {
  return createElement(screensOf(game).TableSummary ?? SeatList);
}

function SeatList(): ReactNode {
  return useTableNames().occupants.map((_, index) => (
    <p key={index} className="truncate">
      <SeatName seat={index + 1} />
    </p>
  ));
}
