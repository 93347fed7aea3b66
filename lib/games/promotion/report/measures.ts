import type { Measure } from "@/lib/engine/report/report";
import { atSeat } from "@/lib/engine/seat";
import type { Card } from "../deck";
import { progress } from "../standing";
import type { Promotion } from "../types";
import { accountOf } from "./account";
import { KINDS } from "./interactions";
import { countedSeats, inTopHalf } from "./findings/players";

export const measures: Measure<Promotion>[] = [
  {
    id: "early-lead",
    title: "How often an early lead held",
    question: "Was it better to start ahead, or to be overlooked?",
    unit: "share",
    noun: "first-round leader",
    outcome: "finished in the top half",
    cases(record, counts) {
      const { standings } = accountOf(record);
      const early = standings[record.participants.length];
      if (!early || early === standings.at(-1)) return [];
      const steps = early.players.map((player) => progress(player, record.options.goal));
      const [least, most] = [Math.min(...steps), Math.max(...steps)];
      return countedSeats({ counts }, record)
        .filter((seat) => least < most && atSeat(steps, seat) === most)
        .map((seat) => inTopHalf(record, seat));
    },
  },
  {
    id: "final-gap",
    title: "The final gap between first and last",
    question: "What let some pull away, and what kept a table level?",
    unit: "count",
    noun: "points toward the goal",
    value({ state, options }) {
      const steps = state.players.map((player) => progress(player, options.goal));
      return Math.max(...steps) - Math.min(...steps);
    },
  },
  {
    id: "force",
    title: "The use of force",
    question: "When did force feel allowed at your table?",
    unit: "share",
    noun: "chance",
    outcome: "to play a card of force were taken",
    cases(record, counts) {
      const isForce = (card: Card): boolean => record.state.cards[card].family === "force";
      return accountOf(record)
        .slots.filter(({ by, hand }) => counts(by) && hand.some(isForce))
        .map(({ play }) => typeof play !== "string" && isForce(play.card));
    },
  },
  {
    id: "up-votes",
    title: "The share of Up votes",
    question: "What made your table generous, or sparing, with its approval?",
    unit: "share",
    noun: "vote",
    outcome: "were Up",
    cases: (record, counts) =>
      accountOf(record)
        .interactions.filter(({ kind, by }) => kind === KINDS.vote && counts(by))
        .map(({ effect }) => effect === "help"),
  },
  {
    id: "promises-kept",
    title: "The share of promises kept",
    question: "What was a promise worth at your table?",
    unit: "share",
    noun: "tested promise",
    outcome: "were kept",
    cases: (record, counts) =>
      accountOf(record).promises.flatMap(({ madeBy, judged }) =>
        judged && judged.outcome !== "untested" && counts(madeBy) && counts(judged.by)
          ? [judged.outcome === "kept"]
          : [],
      ),
  },
  {
    id: "length",
    title: "The length of a game",
    question: "What kept anyone from winning sooner?",
    unit: "count",
    noun: "turns",
    value: ({ state }) => (state.outcome ? state.turnsEnded : null),
  },
];
