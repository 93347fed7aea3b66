"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useConsole } from "../console";
import { Experiment } from "../tables/options/experiment";
import { Controls } from "./controls";
import { Feed } from "./feed";
import { NeedsYou } from "./needs-you";
import { NothingLive } from "./nothing-live";
import { AT_A_GLANCE, TableCard } from "./table-card";

export default function LivePage(): ReactNode {
  const { id, activity } = useConsole();
  const router = useRouter();
  if (!activity) return <NothingLive>No game has been launched yet.</NothingLive>;
  return (
    <main className="flex flex-col gap-2 px-3 py-2 lg:h-[calc(100dvh-3rem)]">
      <Controls title={activity.game.title} tables={activity.tables} target={null}>
        {activity.tables.length > AT_A_GLANCE && (
          <select
            aria-label="Go to a table"
            className="field px-2 py-1.5 text-sm"
            value=""
            onChange={({ target }) => router.push(`/sessions/${id}/live/${target.value}`)}
          >
            <option value="">Go to table…</option>
            {activity.tables.map(({ number }) => (
              <option key={number}>{number}</option>
            ))}
          </select>
        )}
      </Controls>
      <div className="flex min-h-0 flex-1 gap-2 max-lg:flex-col">
        <div className="flex min-w-0 flex-1 flex-col gap-2">
          <NeedsYou activity={activity} />
          <Experiment halves={activity.experiment} />
          <ol
            aria-label="Tables"
            data-few={activity.tables.length <= 6 || undefined}
            className="grid min-h-0 grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] content-start gap-1.5 overflow-y-auto p-0.5 text-[12px] data-few:grid-cols-[repeat(auto-fit,minmax(20rem,1fr))] data-few:text-[16px] data-few:*:max-w-lg"
          >
            {activity.tables.map((table) => (
              <TableCard key={table.id} activity={activity} table={table} />
            ))}
          </ol>
        </div>
        <Feed activity={activity} />
      </div>
    </main>
  );
}
