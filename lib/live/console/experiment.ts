// Which table got which options, in the words that the debrief uses.

import { differences, groupsOf } from "@/lib/analysis/compare/groups";
import type { Activity } from "@/lib/sessions/live-session";
import { namelessRecordOf } from "@/lib/tables/records";
import type { RunningTable } from "@/lib/tables/running-table";

export interface Half {
  /** Those in which it differs, such as "Unequal start: on". */
  options: string;
  tables: number[];
}

/** Options never change after a launch, and every frame of the console asks. */
const known = new WeakMap<Activity<RunningTable>, Half[]>();

export function experimentIn(activity: Activity<RunningTable>): Half[] {
  const halves = known.get(activity) ?? halvesOf(activity);
  known.set(activity, halves);
  return halves;
}

function halvesOf({ game, tables }: Activity<RunningTable>): Half[] {
  const groups = groupsOf(
    game,
    tables.flatMap((running) => running.attempt(namelessRecordOf) ?? []),
  );
  if (groups.length < 2) return [];
  return groups.map((group) => ({
    options: differences(group, groups).join(", "),
    tables: group.records.map(({ number }) => number),
  }));
}
