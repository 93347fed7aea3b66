import type { Debrief } from "@/lib/analysis/debrief";
import type { DebriefScreen } from "@/lib/analysis/screen";
import { EVERYTHING } from "@/lib/sessions/live-session";
import type { Table } from "@/lib/tables/table";
import type { Source } from "./frames";

/** It updates more slowly than the console, so that a chart holds still while it is being read. */
export function debriefSource(debrief: Debrief, table: Table | null): Source<DebriefScreen> {
  return {
    screen: () => debrief.screen(table),
    watch: (onChange) => debrief.session.watch(EVERYTHING, onChange),
    gapMs: 2000,
    tickMs: 5000,
  };
}
