"use client";

import clsx from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";
import { PhraseText } from "@/app/_ui/seats";
import type { WatchedTable } from "@/lib/live/console-screen";
import { useConsole } from "../console";
import { TableState } from "./table-state";
import { TakeSeat } from "./take-seat";
import { Glance, Watched } from "./watched";

export function TableCard({ game, table }: { game: string; table: WatchedTable }): ReactNode {
  const { id, secretsUntil } = useConsole();
  return (
    <li
      aria-label={`Table ${table.number}`}
      className={clsx(
        "panel relative flex flex-col gap-[0.3em] px-[0.8em] py-[0.55em] hover:border-soft",
        secretsUntil && "border-dashed border-bad",
      )}
    >
      <Watched table={table}>
        <div className="flex h-[1.7em] items-center gap-[0.6em]">
          <h3 className="font-display text-[1.2em] font-semibold whitespace-nowrap">
            <Link
              href={`/sessions/${id}/live/${table.number}`}
              prefetch={false}
              className="after:absolute after:inset-0"
            >
              Table {table.number}
            </Link>
          </h3>
          <span className="mr-auto truncate text-[max(0.85em,12px)] text-soft">{table.stage}</span>
          <TableState table={table} />
          <TakeSeat table={table} compact />
        </div>
        <div className="min-h-[10em] flex-1">
          <Glance game={game} />
        </div>
        <p className="truncate border-t pt-[0.3em] text-[max(0.85em,12px)]">
          <PhraseText phrase={table.doing} />
        </p>
      </Watched>
    </li>
  );
}
