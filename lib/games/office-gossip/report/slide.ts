// A game lasts a few rounds, so its standings alone would leave a slide nearly empty.

import type { MatrixCell, MatrixChart } from "@/lib/charts/matrix/chart";
import { who } from "@/lib/engine/phrase";
import { isOver } from "@/lib/engine/report/report";
import { atSeat } from "@/lib/engine/seat";
import { allSeats } from "../state";
import { accountOf, whoIn, type Table } from "./account";
import { lead, standing } from "./table-charts";

export function slide(record: Table): MatrixChart {
  const { state } = record;
  const { rounds } = accountOf(record);
  const [standings, pointing] = [standing(record, rounds), lead(record, rounds)];
  const gossip = isOver(record) ? state.gossip : null;
  return {
    ...pointing,
    id: "pointing-and-verdicts",
    title: "Pointing and verdicts by round",
    headline: standings.headline,
    summary: standings.summary,
    rows: [
      ...allSeats(state).map((seat) => who(seat) + (seat === gossip ? ", gossip" : "")),
      "Scapegoat",
      "Verdict, points",
    ],
    cells: [
      ...pointing.cells,
      rounds.map((round) => round.scapegoat && plain(whoIn(record, round, round.scapegoat.seat))),
      rounds.map(({ scapegoat }, index) => {
        const verdict = scapegoat && atSeat(standings.cells, scapegoat.seat)[index];
        return verdict ? plain(verdict.text) : null;
      }),
    ],
  };
}

const plain = (text: string): MatrixCell => ({ text, tone: "neutral", weight: 0 });
