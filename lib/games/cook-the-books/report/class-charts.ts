// Charts of a whole class. They count what people chose, and leave out bots and timeouts; where
// no person played at all, they count the bots and say so.

import type { BarChart, Chart, Series, Tone } from "@/lib/engine/chart";
import { rivalOf, scoresAfter } from "../pieces";
import { auditors, identityOf } from "../state";
import { actsOf, type Act, type Table } from "./acts";

/** With fewer cases than this, a chart gives its counts and compares nothing. */
const FEW = 10;

/** An accountant's choice of card, with where their company stood. */
interface Temptation extends Act {
  cooked: boolean;
  lead: number;
  caught: boolean;
}

interface Audit extends Act {
  caught: boolean;
}

/** An accountant's ballot. `chance` is how often a blind vote for another seat hits an auditor. */
interface Guess extends Act {
  hit: boolean;
  chance: number;
}

export function classCharts(tables: Table[]): Chart[] {
  const acts = tables.map(actsOf);
  const human = acts.some(({ plays }) => plays.some(({ by }) => by === "person"));
  const chosen = ({ by }: Act): boolean => by === (human ? "person" : "bot");
  const where = human ? "In this class" : "In these simulated games";
  const temptations = tables.flatMap(temptationsOf).filter(chosen);
  const audits = tables.flatMap(auditsOf).filter(chosen);
  const guesses = tables.flatMap(guessesOf).filter(chosen);
  return [
    ...(temptations.length > 0
      ? [cookingByRound(temptations, where), cookingUnderPressure(temptations, where)]
      : []),
    ...(audits.length > 0 ? [auditFindings(audits, where)] : []),
    ...(guesses.length > 0 ? [benchHits(guesses, where)] : []),
  ];
}

function temptationsOf(table: Table): Temptation[] {
  const { state } = table;
  return actsOf(table)
    .plays.filter(({ seat }) => identityOf(state, seat).job !== "auditor")
    .map((play) => {
      const before = scoresAfter(state.rounds.slice(0, play.round - 1));
      const [ours, theirs] = [before[play.company], before[rivalOf(play.company)]];
      const lead = ours.points - theirs.points;
      return { ...play, cooked: play.card === "cook", lead, caught: ours.catches > 0 };
    });
}

function auditsOf(table: Table): Audit[] {
  const { state } = table;
  return actsOf(table)
    .plays.filter(({ seat, card }) => card === "audit" && auditors(state).includes(seat))
    .map((play) => ({
      ...play,
      caught: state.rounds[play.round - 1]?.books[play.company].verdict === "caught",
    }));
}

function guessesOf(table: Table): Guess[] {
  const hidden = auditors(table.state);
  const chance = hidden.length / (table.state.seats.length - 1);
  return actsOf(table)
    .ballots.filter(({ voter }) => !hidden.includes(voter))
    .map((ballot) => ({ ...ballot, hit: hidden.includes(ballot.target), chance }));
}

function byRound<Case extends Act>(cases: Case[]): Case[][] {
  const last = cases.reduce((most, { round }) => Math.max(most, round), 0);
  return Array.from({ length: last }, (_, index) =>
    cases.filter(({ round }) => round === index + 1),
  );
}

const roundLabels = (groups: unknown[]): string[] => groups.map((_, index) => String(index + 1));
const percent = (share: number): string => `${Math.round(share * 100)}%`;

function outOf<Case>(cases: Case[], holds: (each: Case) => boolean): string {
  return `${cases.filter(holds).length} of ${cases.length}`;
}

/** Such as "7 of 20 turns (35%)". */
function rate<Case>(cases: Case[], holds: (each: Case) => boolean, noun: string): string {
  const share =
    cases.length < FEW ? "" : ` (${percent(cases.filter(holds).length / cases.length)})`;
  return `${outOf(cases, holds)} ${noun}${share}`;
}

function shares<Case>(
  label: string,
  look: Tone,
  groups: Case[][],
  holds: (each: Case) => boolean,
): Series {
  return {
    label,
    look,
    values: groups.map((cases) =>
      cases.length ? cases.filter(holds).length / cases.length : null,
    ),
    counts: groups.map((cases) => outOf(cases, holds)),
  };
}

const SHARE_BARS = { kind: "bars", unit: "share", stacked: false } as const;
const didCook = ({ cooked }: Temptation): boolean => cooked;

function cookingByRound(temptations: Temptation[], where: string): BarChart {
  const groups = byRound(temptations);
  return {
    ...SHARE_BARS,
    id: "cooking-by-round",
    title: "Who cooked, round by round",
    summary: `${where}, accountants cooked on ${rate(temptations, didCook, "turns")}. Later rounds come from fewer tables.`,
    question: "What made cheating feel normal?",
    categoryLabel: "Round",
    valueLabel: "Accountants who cooked",
    categories: roundLabels(groups),
    series: [shares("Cooked", "bad", groups, didCook)],
  };
}

function cookingUnderPressure(temptations: Temptation[], where: string): BarChart {
  const byLead = (cases: Temptation[]): Temptation[][] =>
    [-1, 0, 1].map((sign) => cases.filter(({ lead }) => Math.sign(lead) === sign));
  const before = temptations.filter(({ caught }) => !caught);
  const after = temptations.filter(({ caught }) => caught);
  const since = after.length ? `, and on ${rate(after, didCook, "turns")} after one` : "";
  return {
    ...SHARE_BARS,
    id: "cooking-under-pressure",
    title: "Cooking when behind, and when caught",
    summary: `${where}, accountants cooked on ${rate(before, didCook, "turns")} before a catch${since}.`,
    question: "Which weighed more: the rival’s lead, or the auditor’s warning?",
    categoryLabel: "Their company",
    valueLabel: "Accountants who cooked",
    categories: ["Behind", "Level", "Ahead"],
    series: [
      shares("Not yet caught", "neutral", byLead(before), didCook),
      shares("Already caught", "bad", byLead(after), didCook),
    ],
  };
}

function auditFindings(audits: Audit[], where: string): BarChart {
  const groups = byRound(audits);
  const count = (found: boolean): number[] =>
    groups.map((cases) => cases.filter(({ caught }) => caught === found).length);
  return {
    kind: "bars",
    id: "audits",
    title: "What the audits found",
    summary: `${where}, ${rate(audits, ({ caught }) => caught, "audits")} caught a company cooking.`,
    question: "What did oversight change, and what did it cost an auditor to be wrong?",
    categoryLabel: "Round",
    valueLabel: "Audits",
    unit: "count",
    stacked: true,
    categories: roundLabels(groups),
    series: [
      { label: "Caught cooking", look: "good", values: count(true) },
      { label: "Found nothing", look: "neutral", values: count(false) },
    ],
  };
}

function benchHits(guesses: Guess[], where: string): BarChart {
  const groups = byRound(guesses);
  const didHit = ({ hit }: Guess): boolean => hit;
  const byChance = (cases: Guess[]): number => cases.reduce((sum, { chance }) => sum + chance, 0);
  return {
    ...SHARE_BARS,
    id: "bench-hits",
    title: "Did the bench find the auditors?",
    summary: `${where}, ${rate(guesses, didHit, "accountants’ votes")} named an auditor. Chance gives about ${Math.round(byChance(guesses))}.`,
    question: "How did you look for the auditor, and how did auditors hide?",
    categoryLabel: "Vote after round",
    valueLabel: "Accountants’ votes that named an auditor",
    categories: roundLabels(groups),
    series: [shares("Named an auditor", "good", groups, didHit)],
    benchmark: {
      label: "Chance",
      values: groups.map((cases) => (cases.length ? byChance(cases) / cases.length : null)),
    },
  };
}
