import type { Report } from "@/lib/engine/report/report";
import { auditors, openCompanyOf } from "../state";
import type { CookTheBooks } from "../types";
import { causePhrase, COMPANY_NAMES, winnersPhrase } from "../wording";
import { board } from "./board";
import { classOverTime } from "./class-over-time";
import { findings } from "./findings";
import { actions, ballots, scores } from "./datasets";
import { interactions } from "./interactions";
import { lesson } from "./lesson";
import { measures } from "./measures";
import { moments } from "./moments";
import { playerReport, objectiveMeasures } from "./personal";
import { polls } from "./polls";
import { tableCharts } from "./table-charts";

export const report: Report<CookTheBooks> = {
  turns: (state) => state.rounds.length,
  endings: {
    points: "a company won on points, with 3 or more",
    caught: "a company was caught a second time",
    "illegal-audit": "someone who was not an auditor played Audit",
    draw: "the last round ended with no winner",
  },
  result: (state) =>
    state.outcome &&
    `${causePhrase(state.outcome)}. ${winnersPhrase(state.outcome, auditors(state))}`,
  identity(state, seat) {
    const dealt = state.identities[seat - 1];
    const id = dealt?.company ?? openCompanyOf(state, seat);
    return { role: dealt?.job ?? null, team: id && { id, name: COMPANY_NAMES[id] } };
  },
  datasets: [actions, scores, ballots],
  interactions,
  moments,
  polls,
  charts: tableCharts,
  board,
  classOverTime,
  findings,
  playerReport,
  objectiveMeasures,
  lesson,
  measures,
};
