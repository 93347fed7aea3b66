// Extra time for one person lengthens every timer at their table, for everyone. A timer that grew
// only when they were asked would point them out, and would tell the table who has yet to answer a
// sealed question.

import { nanoid } from "nanoid";
import type { RunningTable } from "../running-table";

const EXTRA_TIME_STRETCH = 2;

/** Call it when tables start, when someone takes a seat, and when someone's extra time changes. */
export async function honourExtraTime(
  tables: readonly RunningTable[],
  people: ReadonlyMap<string, { extraTime: boolean }>,
): Promise<void> {
  await Promise.all(
    tables.map(async (running) => {
      const { clock, isOver } = running.table;
      // Those who have left count too: timers that shrank as they went would name them.
      const needed = running.table.people.some((id) => people.get(id)?.extraTime);
      const stretch = needed ? EXTRA_TIME_STRETCH : 1;
      if (isOver || stretch === clock.stretch) return;
      const body = { type: "stretch-timers", stretch } as const;
      await running.submit(nanoid(), "instructor", body);
    }),
  );
}
