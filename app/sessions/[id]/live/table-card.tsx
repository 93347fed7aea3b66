"use client";

import clsx from "clsx";
import { Link } from "@/app/_ui/controls/link";
import { createElement, type ReactNode } from "react";
import { Tag } from "@/app/_ui/controls/tag";
import { PaperTag } from "@/app/_ui/table/paper";
import { useNear } from "@/app/_ui/hooks/use-near";
import type { WatchedActivity, WatchedTable } from "@/lib/live/console/console-screen";
import { useConsole } from "../console";
import { wordNeed } from "./need-wording";
import { TableState } from "./table-state";
import { CardFoot } from "./table-relationships";
import { TakeSeat } from "./take-seat";
import { TableSummary, Watched } from "./watched";

export const AT_A_GLANCE = 12;
/** Up to this many tables, a card has room for names and a larger chart. */
export const FEW = 6;

export function TableCard({
  activity,
  table,
}: {
  activity: WatchedActivity;
  table: WatchedTable;
}): ReactNode {
  const { id, secretsUntil } = useConsole();
  // A wall of 100 draws no more than is in sight.
  const [near, watch] = useNear(activity.tables.indexOf(table) < AT_A_GLANCE);
  const need = activity.needs.map(wordNeed).find((each) => each.table === table.number);
  return (
    <li
      ref={watch}
      aria-label={`Table ${table.number}`}
      className={clsx(
        "panel relative flex min-w-0 flex-col px-[0.75em] pt-[0.25em] pb-[0.35em] hover:border-soft",
        secretsUntil && "min-h-[12em]",
        need && "border-status ring-1 ring-status",
      )}
    >
      <Watched table={table}>
        <div className="flex h-[1.75em] shrink-0 items-center gap-[0.5em]">
          <h3 className="font-display text-[1.2em] font-semibold whitespace-nowrap">
            <Link
              href={`/sessions/${id}/live/${table.number}`}
              className="after:absolute after:inset-0"
            >
              Table {table.number}
            </Link>
          </h3>
          {table.onPaper && !need && <PaperTag />}
          <span className="mr-auto truncate text-[max(0.8em,11.5px)] text-soft">
            {!need && table.stage}
          </span>
          {need && (
            <Tag tone="call">
              {createElement(need.icon)}
              <span>{need.tag}</span>
            </Tag>
          )}
          {near && <TableState table={table} brief={need !== undefined || table.onPaper} />}
          {near && <TakeSeat table={table} compact />}
        </div>
        {near && (
          <>
            <div
              data-testid="summary"
              className={clsx(
                "grid min-h-0 flex-1 grid-cols-1",
                !secretsUntil && "grid-rows-1 overflow-hidden",
              )}
            >
              <TableSummary game={activity.game.id} />
            </div>
            <CardFoot table={table} large={activity.tables.length <= FEW} />
          </>
        )}
      </Watched>
    </li>
  );
}
