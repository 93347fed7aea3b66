// Prints the timings for docs/develop/performance.md. `reports.js` runs it.

import { personalPdf } from "@/lib/exports/pdf/personal-report";
import { describeReport } from "@/lib/analysis/personal/report";
import { playersAt } from "@/lib/sessions/survey/ratings";
import { seatedClass } from "../../analysis/seated-class";
import { GAMES } from "../../support/games";

const { session, activity } = seatedClass(GAMES[0], 13, ["Łukasz", "Ольга", "王芳"]).debrief;
const received = { raters: 3, means: { influence: 2, respect: 3, trust: 4 } };

async function timed<Value>(what: string, work: () => Value) {
  const before = process.cpuUsage();
  const value = await work();
  const { user, system } = process.cpuUsage(before);
  console.log(`${what}: ${((user + system) / 1e6).toFixed(1)} s`);
  return value;
}

const reports = await timed("describing", () =>
  activity.tables
    .filter(({ isOver }) => isOver)
    .flatMap((table) =>
      playersAt(table).map((one) => describeReport(session, table, one, received)),
    ),
);
await timed(`${reports.length} PDFs`, async () => {
  for (const report of reports) await personalPdf(report);
});
