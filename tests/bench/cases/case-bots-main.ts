import { mean } from "es-toolkit";
import { caseIn } from "@/lib/cli/case";
import { STYLES } from "@/lib/games/case/bots/styles";
import { BUILT_IN_CASES } from "@/lib/games/case/built-in/cases";
import { pointsByRole } from "@/lib/games/case/state";
import { botTables, measureDeals } from "../../games/case/bot-tables";

const [games = "100", ...files] = process.argv.slice(2);
const cases = files.length ? await Promise.all(files.map(caseIn)) : Object.values(BUILT_IN_CASES);
const percent = (share: number) => (Number.isNaN(share) ? "" : `${Math.round(share * 100)}%`);

for (const scenario of cases) {
  console.log(`\n${scenario.title}, ${games} simulated tables of each style`);
  const rows = [...Object.keys(STYLES), "mixed"].map((style) => {
    const states = botTables(scenario, style, Number(games)).map(({ state }) => state);
    const { deals, onFrontier, left, offers } = measureDeals(scenario, states);
    const points = scenario.roles.map((_, role) =>
      mean(states.map((each) => pointsByRole(each)[role]!)),
    );
    return {
      style,
      deals: percent(deals),
      "on the frontier": percent(onFrontier),
      "points left": Number.isNaN(left) ? "" : left.toFixed(1),
      offers: offers.toFixed(1),
      points: points.map(Math.round).join(" "),
    };
  });
  console.table(rows);
}
