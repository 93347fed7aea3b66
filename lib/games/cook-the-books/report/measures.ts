import type { Counts, Measure } from "@/lib/engine/report/report";
import type { CookTheBooks } from "../types";
import type { Act } from "./account";
import { auditsOf, guessesOf, temptationsOf } from "./findings";

const hits = (acts: (Act & { hit: boolean })[], counts: Counts): boolean[] =>
  acts.filter(({ by }) => counts(by)).map(({ hit }) => hit);

export const measures: Measure<CookTheBooks>[] = [
  {
    id: "cooking",
    title: "How often accountants cooked",
    question: "What made cheating feel normal, or not, at your table?",
    unit: "share",
    noun: "card",
    outcome: "from accountants cooked the books",
    cases: (record, counts) => hits(temptationsOf(record), counts),
  },
  {
    id: "audits",
    title: "How often an audit caught a company",
    question: "What told an auditor when to look?",
    unit: "share",
    noun: "audit",
    outcome: "caught a company cooking",
    cases: (record, counts) => hits(auditsOf(record), counts),
  },
  {
    id: "bench-hits",
    title: "How often a vote to bench found an auditor",
    question: "What gave an auditor away?",
    unit: "share",
    noun: "vote",
    outcome: "by accountants named an auditor",
    cases: (record, counts) => hits(guessesOf(record), counts),
  },
  {
    id: "length",
    title: "The length of a game",
    question: "Did caution make for a longer game, and did it pay?",
    unit: "count",
    noun: "rounds",
    value: ({ state }) => (state.outcome ? state.rounds.length : null),
  },
];
