"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useConsole } from "../console";
import { Experiment } from "../tables/options/experiment";
import { Controls } from "./controls";
import { Feed } from "./feed";
import { NeedsYou } from "./needs-you";
import { NothingLive } from "./nothing-live";
import { AT_A_GLANCE } from "./table-card";
import { Wall } from "./wall";
import { WatchLive } from "./watch-live";

export default function LivePage(): ReactNode {
  const { id, activity } = useConsole();
  const router = useRouter();
  if (!activity) return <NothingLive>No game has been launched yet.</NothingLive>;
  return (
    <main className="flex flex-col gap-2 px-3 py-2 lg:h-[calc(100dvh-3rem)]">
      <Controls title={activity.game.title} tables={activity.tables} target={null}>
        <WatchLive />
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
        <div className="flex min-w-0 flex-1 flex-col gap-2 lg:gap-1">
          <NeedsYou activity={activity} />
          <Experiment halves={activity.experiment} />
          <Wall activity={activity} />
        </div>
        <Feed activity={activity} />
      </div>
    </main>
  );
}
