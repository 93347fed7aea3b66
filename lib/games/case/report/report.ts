import type { Case } from "@/lib/cases/case";
import { literal } from "@/lib/engine/phrase";
import type { Finding } from "@/lib/engine/report/finding";
import type { Report } from "@/lib/engine/report/report";
import { briefAt, dealOf } from "../state";
import { termsText } from "../terms";
import type { CaseGame } from "../types";
import { kindOf, priceOf, type Table } from "./account";
import { datasets } from "./datasets";
import { firstOffers, targets } from "./findings/aims";
import { CaseClass } from "./findings/class";
import { leftOut, outbid, shares } from "./findings/coalitions";
import { commonGround, frontier, priorityGuesses, trades } from "./findings/issues";
import { limitGuesses, prices } from "./findings/price";
import { lessonFor } from "./lesson";
import { playerReport } from "./personal";
import { tableCharts } from "./table-charts";

function findings(scenario: Case, records: Table[]): Finding[] {
  const found = new CaseClass(scenario, records);
  const price = priceOf(scenario);
  const particular = {
    price: () => (price ? [prices(found, price), limitGuesses(found)] : []),
    issues: () => [frontier(found), trades(found), commonGround(found), priorityGuesses(found)],
    parties: () => [leftOut(found), frontier(found), commonGround(found), priorityGuesses(found)],
    coalition: () => [outbid(found), shares(found)],
  }[kindOf(scenario)];
  return [...particular(), firstOffers(found), targets(found)].filter((each) => each !== null);
}

export const reportOn = (scenario: Case): Partial<Report<CaseGame>> => ({
  turns: ({ offers }) => offers.length,
  endings: {
    deal: "they made a deal",
    "walked-away": "someone walked away",
    "out-of-time": "time ran out with no deal",
  },
  result(state) {
    const deal = state.revealed && dealOf(state);
    return deal ? literal(termsText(scenario, deal.terms)) : null;
  },
  identity: (state, seat) => ({ role: briefAt(state, seat).title }),
  datasets,
  charts: tableCharts,
  findings: (records) => findings(scenario, records),
  playerReport,
  lesson: lessonFor(scenario),
  measures: [
    {
      id: "deals",
      title: "The share of tables that made a deal",
      question: "What stood in the way of a deal?",
      unit: "share",
      noun: "table",
      outcome: "made a deal",
      cases: ({ state }) => (state.outcome ? [dealOf(state) !== null] : []),
    },
    {
      id: "offers",
      title: "The number of offers",
      question: "Did more offers make for a better deal?",
      unit: "count",
      noun: "offers",
      value: ({ state }) => (state.outcome ? state.offers.length : null),
    },
  ],
});
