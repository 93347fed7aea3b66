import type { Measure } from "@/lib/engine/report/report";
import type { OfficeGossip } from "../types";
import { accountOf, wasSlandered, whisperedRounds, type Table } from "./account";

const wasDecided = ({ state: { outcome } }: Table): boolean =>
  outcome !== null && outcome.ending !== "unfinished";

export const measures: Measure<OfficeGossip>[] = [
  {
    id: "gossip-caught",
    title: "How often the gossip was caught",
    question: "What did the tables that caught the gossip do differently?",
    unit: "share",
    noun: "game",
    outcome: "ended with the gossip caught",
    cases: (record, counts) =>
      wasDecided(record) && record.events.some(({ by }) => counts(by))
        ? [record.state.outcome?.ending === "gossip-caught"]
        : [],
  },
  {
    id: "slander",
    title: "The use of Slander",
    question: "When did the gossip feel safe enough to strike?",
    unit: "share",
    noun: "whisper",
    outcome: "by the gossip were Slander",
    cases: (record, counts) =>
      whisperedRounds(record)
        .flatMap(({ whispers }) => whispers)
        .filter(({ seat, by }) => seat === record.state.gossip && counts(by))
        .map(({ card }) => card === "slander"),
  },
  {
    id: "finding-the-gossip",
    title: "How often pointing found the gossip",
    question: "What passed for evidence at your table?",
    unit: "share",
    noun: "round",
    outcome: "with Slander in the pile fell on the gossip",
    cases: (record, counts) =>
      accountOf(record)
        .picks.filter((round) => wasSlandered(round) && round.moves.some(({ by }) => counts(by)))
        .map(({ scapegoat }) => scapegoat.seat === record.state.gossip),
  },
  {
    id: "first-word",
    title: "The weight of the first word",
    question: "What made it easier, or harder, to disagree with the first hand?",
    unit: "share",
    noun: "first hand",
    outcome: "named the scapegoat",
    cases: (record, counts) =>
      accountOf(record).picks.flatMap(({ moves: [first], scapegoat }) =>
        first && counts(first.by) ? [first.at === scapegoat.seat] : [],
      ),
  },
  {
    id: "length",
    title: "The length of a game",
    question: "Did more rounds bring more evidence, or only more suspicion?",
    unit: "count",
    noun: "rounds",
    value: (record) => (wasDecided(record) ? accountOf(record).picks.length : null),
  },
];
