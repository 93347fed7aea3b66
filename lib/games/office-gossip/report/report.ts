import type { Report } from "@/lib/engine/report/report";
import type { Ending } from "../events";
import { roleOf } from "../state";
import type { OfficeGossip } from "../types";
import { resultPhrase } from "../wording";
import { roundsPlayed } from "./account";
import { board } from "./board";
import { classOverTime } from "./class-over-time";
import { findings } from "./findings";
import { gifts, pointing, rounds, whispers } from "./datasets";
import { interactions } from "./interactions";
import { lesson } from "./lesson";
import { measures } from "./measures";
import { moments } from "./moments";
import { playerReport, objectiveMeasures } from "./personal";
import { polls } from "./polls";
import { slide } from "./slide";
import { story } from "./story";
import { charts } from "./table-charts";

const endings: Record<Ending, string> = {
  "gossip-promoted": "more than half of the managers were demoted, and the gossip won",
  "super-victory": "the gossip was picked with no Slander in the pile, and won",
  "gossip-caught": "the gossip was picked with Slander in the pile, and lost",
  unfinished: "the game stopped before any of these, and nobody won",
};

export const report: Report<OfficeGossip> = {
  turns: roundsPlayed,
  endings,
  result: ({ outcome }) => outcome && resultPhrase(outcome),
  identity: (state, seat) => ({ role: state.gossip === null ? null : roleOf(state, seat) }),
  datasets: [whispers, rounds, pointing, gifts],
  interactions,
  moments,
  polls,
  charts,
  slide,
  story,
  board,
  classOverTime,
  findings,
  playerReport,
  objectiveMeasures,
  lesson,
  measures,
};
