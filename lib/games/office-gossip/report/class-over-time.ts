// The class's chart of suspicion: the gossip against the average manager, round by round.

import { meanBy } from "es-toolkit";
import type { Series } from "@/lib/charts/description";
import { counted } from "@/lib/engine/phrase";
import { classTables, lastValue, scopeNote } from "@/lib/engine/report/class-over-time";
import { totalsByRound } from "@/lib/engine/report/class-over-time";
import type { Finding } from "@/lib/engine/report/finding";
import { Sample } from "@/lib/engine/report/findings/sample";
import { allSeats } from "../state";
import type { OfficeGossip } from "../types";
import { accountOf, accusersOf, type Table } from "./account";

const QUESTION = "What passed for evidence, and was it any good?";
const TITLES = [
  "The gossip drew more suspicion than the average manager",
  "The gossip drew less suspicion than the average manager",
  "The gossip drew about as much suspicion as the average manager",
] as const;
/** Two figures are about equal when the smaller is over this share of the larger. */
const ABOUT_EQUAL = 0.9;

/** The hands that the gossip, or the average manager, drew in each round. */
function handsAt(record: Table, gossip: boolean, sample: Sample<OfficeGossip>): number[] {
  const { state } = record;
  const seats = allSeats(state).filter((seat) => (seat === state.gossip) === gossip);
  return accountOf(record).rounds.map((round) => {
    const moves = round.moves.filter(({ by }) => sample.counts(by));
    return meanBy(seats, (seat) => accusersOf({ ...round, moves }, seat).length);
  });
}

export function classOverTime(records: Table[]): Finding | null {
  const tables = classTables(records).filter((record) => accountOf(record).rounds.length > 0);
  if (tables.length === 0) return null;
  const sample = new Sample(records);
  const drawn = (gossip: boolean, among = tables): Pick<Series, "values"> => ({
    values: totalsByRound(among.map((record) => handsAt(record, gossip, sample))).map(
      (total) => total / among.length,
    ),
  });
  const gossip: Series = { label: "Gossip", look: "second", ...drawn(true) };
  const manager: Series = { label: "Manager", look: "neutral", ...drawn(false) };
  const [own, usual] = [lastValue(gossip), lastValue(manager)];
  if (own + usual === 0) return null;
  const answer =
    Math.min(own, usual) > Math.max(own, usual) * ABOUT_EQUAL ? 2 : own > usual ? 0 : 1;
  const suspected = tables.filter(
    (record) => lastValue(drawn(true, [record])) > lastValue(drawn(false, [record])),
  );
  return {
    chart: {
      kind: "timeline",
      id: "class-over-time",
      title: TITLES[answer],
      summary: "Each player who pointed at them counts once a round.",
      question: QUESTION,
      xLabel: "Round",
      xStart: 0,
      sloped: true,
      panels: [
        { title: "Times accused so far, on average", unit: "count", series: [gossip, manager] },
      ],
    },
    strength: 1,
    guess: {
      question: "Who was pointed at more?",
      options: ["The gossip", "The average manager", "About the same"],
      answer,
    },
    notes: {
      ask: `${QUESTION} Ask a gossip what they did to look ordinary.`,
      answers: ["They were too quiet.", "They were too eager.", "I followed whoever sounded sure."],
      point:
        "With no evidence, a group judges by manner, and suspicion falls on the innocent too. Being believed is not the same as being right.",
      caution: `The gossip was accused more than the average manager at ${suspected.length} of ${counted(tables.length, "table")}. ${scopeNote(tables.length, sample.simulated)} A manager who has been picked can draw no more, and a game that has ended keeps its total, so late rounds flatten.`,
    },
  };
}
