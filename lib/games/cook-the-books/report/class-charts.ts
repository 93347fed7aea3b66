// What a whole class's games of Cook the Books show.

import type { BarChart } from "@/lib/charts/bars/chart";
import type { Chart } from "@/lib/charts/kinds";
import {
  compareWithChance,
  FEWEST_CASES,
  rate,
  rateBesideChance,
} from "@/lib/engine/report/findings";
import {
  Sample,
  shareBars,
  shareBarsBesideChance,
  shareSeries,
} from "@/lib/engine/report/findings";
import { titleFor, type Lottery, type Trial } from "@/lib/engine/report/findings";
import { counted } from "@/lib/engine/phrase";
import { rivalOf, scoresAfter } from "../pieces";
import { auditors, identityOf } from "../state";
import type { CookTheBooks } from "../types";
import { accountOf, type Act, type Table } from "./account";

type Class = Sample<CookTheBooks>;

/** An accountant's card, with where their company stood. It is a hit when they cooked. */
type Temptation = Act & Trial & { lead: number; caught: boolean };
/** An audit is a hit when it caught a company. */
type Audit = Act & Trial;
/** An accountant's ballot. `chance` is how often a blind vote for another seat hits an auditor. */
type Guess = Act & Lottery;

export function classCharts(tables: Table[]): Chart[] {
  const sample = new Sample(tables);
  const chosen = ({ by }: Act): boolean => sample.counts(by);
  const temptations = sample.gather(temptationsOf).filter(chosen);
  const audits = sample.gather(auditsOf).filter(chosen);
  const guesses = sample.gather(guessesOf).filter(chosen);
  return [
    ...(temptations.length > 0
      ? [cookingByRound(temptations, sample), cookingUnderPressure(temptations, sample)]
      : []),
    ...(audits.length > 0 ? [auditFindings(audits, sample)] : []),
    ...(guesses.length > 0 ? [benchHits(guesses, sample)] : []),
  ];
}

export function temptationsOf(table: Table): Omit<Temptation, "table">[] {
  const { state } = table;
  return accountOf(table)
    .plays.filter(({ seat }) => identityOf(state, seat).job !== "auditor")
    .map((play) => {
      const before = scoresAfter(state.rounds.slice(0, play.round - 1));
      const [ours, theirs] = [before[play.company], before[rivalOf(play.company)]];
      const lead = ours.points - theirs.points;
      return { ...play, hit: play.card === "cook", lead, caught: ours.catches > 0 };
    });
}

export function auditsOf(table: Table): Omit<Audit, "table">[] {
  const { state } = table;
  return accountOf(table)
    .plays.filter(({ seat, card }) => card === "audit" && auditors(state).includes(seat))
    .map((play) => ({
      ...play,
      hit: state.rounds[play.round - 1]?.books[play.company].verdict === "caught",
    }));
}

export function guessesOf(table: Table): Omit<Guess, "table">[] {
  const hidden = auditors(table.state);
  const chance = hidden.length / (table.state.seats.length - 1);
  return accountOf(table)
    .ballots.filter(({ voter }) => !hidden.includes(voter))
    .map((ballot) => ({ ...ballot, hit: hidden.includes(ballot.target), chance }));
}

/** Rounds that fewer than half of the tables reached share a bar, or one long game would fill the chart. */
export function byRound<Case extends { round: number; table: number }>(
  cases: Case[],
): Record<string, Case[]> {
  const last = cases.reduce((most, { round }) => Math.max(most, round), 0);
  const from = (first: number): Case[] => cases.filter(({ round }) => round >= first);
  const tablesIn = (some: Case[]): number => new Set(some.map(({ table }) => table)).size;
  const groups: Record<string, Case[]> = {};
  for (let n = 1; n <= last; n++) {
    if (n < last && tablesIn(from(n)) * 2 < tablesIn(cases))
      return { ...groups, [`${n}–${last}`]: from(n) };
    groups[n] = cases.filter(({ round }) => round === n);
  }
  return groups;
}

/** It only describes this class's count, and so needs no verdict. */
function howOften(trials: Trial[]): string {
  const hits = trials.filter(({ hit }) => hit).length;
  if (trials.length < FEWEST_CASES) return `${hits} of ${counted(trials.length, "time")}`;
  return `${Math.round((100 * hits) / trials.length)}% of the time`;
}

function cookingByRound(temptations: Temptation[], sample: Class): BarChart {
  return {
    id: "cooking-by-round",
    title: `Accountants cooked the books ${howOften(temptations)}`,
    summary: `${sample.say(`accountants cooked on ${rate(temptations, "turn")}`)} Later rounds come from fewer tables.`,
    question: "What made cheating feel normal?",
    categoryLabel: "Round",
    ...shareBars("Accountants who cooked", "bad", byRound(temptations)),
  };
}

function afterACatch(turns: Trial[]): string {
  if (turns.length === 0) return "No accountant had a turn after a catch";
  return turns.some(({ hit }) => hit)
    ? "Cooking went on after a catch"
    : "Nobody cooked after a catch";
}

function cookingUnderPressure(temptations: Temptation[], sample: Class): BarChart {
  const byLead = (cases: Temptation[]): Temptation[][] =>
    [-1, 0, 1].map((sign) => cases.filter(({ lead }) => Math.sign(lead) === sign));
  const before = temptations.filter(({ caught }) => !caught);
  const after = temptations.filter(({ caught }) => caught);
  const since = after.length ? `, and on ${rate(after)} after one` : "";
  return {
    kind: "bars",
    id: "cooking-under-pressure",
    title: afterACatch(after),
    summary: `${sample.say(`accountants cooked on ${rate(before, "turn")} before a catch${since}`)} Only companies that cook get caught, so this cannot show what a catch changed.`,
    question: "Which weighed more: the rival’s lead, or the auditor’s warning?",
    categoryLabel: "Their company",
    valueLabel: "Accountants who cooked",
    unit: "share",
    stacked: false,
    categories: ["Behind", "Level", "Ahead"],
    series: [
      shareSeries("Not yet caught", "first", byLead(before)),
      shareSeries("Already caught", "bad", byLead(after)),
    ],
  };
}

function auditFindings(audits: Audit[], sample: Class): BarChart {
  const groups = byRound(audits);
  const count = (found: boolean): number[] =>
    Object.values(groups).map((cases) => cases.filter(({ hit }) => hit === found).length);
  return {
    kind: "bars",
    id: "audits",
    title: `Audits caught a company cooking ${howOften(audits)}`,
    summary: sample.say(`${rate(audits, "audit")} caught a company cooking`),
    question: "What did oversight change, and what did it cost an auditor to be wrong?",
    categoryLabel: "Round",
    valueLabel: "Audits",
    unit: "count",
    stacked: true,
    categories: Object.keys(groups),
    series: [
      { label: "Caught cooking", look: "good", values: count(true) },
      { label: "Found nothing", look: "neutral", values: count(false) },
    ],
  };
}

function benchHits(guesses: Guess[], sample: Class): BarChart {
  const verdict = compareWithChance(guesses);
  return {
    id: "bench-hits",
    title: titleFor(verdict, {
      higher: "Votes to bench found auditors more often than chance would",
      lower: "Votes to bench found auditors less often than chance would",
      open: "votes to bench beat chance",
    }),
    summary: sample.say(
      `accountants named an auditor in ${rateBesideChance(guesses, "vote")}`,
      verdict,
    ),
    question: "How did you look for the auditor, and how did auditors hide?",
    categoryLabel: "Vote after round",
    ...shareBarsBesideChance("Accountants’ votes that named an auditor", "good", byRound(guesses)),
  };
}
