// What a whole class's games of Cook the Books show.

import type { Finding } from "@/lib/engine/report/finding";
import { shareBars, shareBarsBesideChance, shareSeries } from "@/lib/engine/report/findings/bars";
import { againstChance, againstShare, between, incidence } from "@/lib/engine/report/findings/gap";
import { Sample } from "@/lib/engine/report/findings/sample";
import {
  portion,
  rate,
  rateBesideChance,
  type Lottery,
  type Trial,
} from "@/lib/engine/report/findings/trials";
import {
  BESIDE_CHANCE,
  guessBesideChance,
  guessShare,
  guessWhich,
  titleBetween,
} from "@/lib/engine/report/findings/wording";
import { rivalOf, scoresAfter } from "../pieces";
import { auditors, identityOf } from "../state";
import type { CookTheBooks } from "../types";
import { accountOf, type Act, type Table } from "./account";
import { TEACHING } from "./teaching";

type Class = Sample<CookTheBooks>;

/** An accountant's card, with where their company stood. It is a hit when they cooked. */
type Temptation = Act & Trial & { lead: number; caught: boolean };
/** An audit is a hit when it caught a company. */
type Audit = Act & Trial;
/** An accountant's ballot. `chance` is how often a blind vote for another seat hits an auditor. */
type Guess = Act & Lottery;

export function findings(tables: Table[]): Finding[] {
  const sample = new Sample(tables);
  const chosen = ({ by }: Act): boolean => sample.counts(by);
  const temptations = sample.gather(temptationsOf).filter(chosen);
  const audits = sample.gather(auditsOf).filter(chosen);
  const guesses = sample.gather(guessesOf).filter(chosen);
  return [
    cookingByRound(temptations, sample),
    cookingUnderPressure(temptations, sample),
    auditFindings(audits, sample),
    benchHits(guesses, sample),
  ].filter((finding) => finding !== null);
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

function cookingByRound(temptations: Temptation[], sample: Class): Finding | null {
  if (temptations.length === 0) return null;
  const gap = incidence(temptations, "Someone cooked");
  return sample.finding({
    chart: {
      id: "cooking-by-round",
      title: `Accountants cooked the books on ${portion(temptations, "turn", "their")}`,
      categoryLabel: "Round",
      ...shareBars("Accountants who cooked", "bad", byRound(temptations)),
    },
    counts: `accountants cooked on ${rate(temptations, "turn")}`,
    gap,
    guess: guessShare("On how many of their turns did accountants cook the books?", temptations),
    teaching: TEACHING.cooking,
  });
}

function cookingUnderPressure(temptations: Temptation[], sample: Class): Finding | null {
  const leads = Object.entries({ Behind: -1, Level: 0, Ahead: 1 }).filter(([, sign]) =>
    temptations.some(({ lead }) => Math.sign(lead) === sign),
  );
  const byLead = (cases: Temptation[]): Temptation[][] =>
    leads.map(([, sign]) => cases.filter(({ lead }) => Math.sign(lead) === sign));
  const before = temptations.filter(({ caught }) => !caught);
  const after = temptations.filter(({ caught }) => caught);
  if (before.length === 0 || after.length === 0) return null;
  const gap = between(before, after);
  return sample.finding({
    chart: {
      kind: "bars",
      id: "cooking-under-pressure",
      title: titleBetween(gap, before, after, {
        higher: "Accountants cooked more often before a catch than after",
        lower: "Accountants cooked more often after a catch than before",
        level: "Accountants cooked about equally often before and after a catch",
      }),
      categoryLabel: "Their company",
      valueLabel: "Accountants who cooked",
      unit: "share",
      stacked: false,
      categories: leads.map(([label]) => label),
      series: [
        shareSeries("Not yet caught", "first", byLead(before)),
        shareSeries("Already caught", "bad", byLead(after)),
      ],
    },
    counts: `accountants cooked on ${rate(before, "turn")} before a catch, and on ${rate(after)} after one`,
    gap,
    guess: guessWhich(
      "When did accountants cook more often?",
      gap,
      "Before being caught",
      "After being caught",
    ),
    teaching: TEACHING.pressure,
  });
}

function auditFindings(audits: Audit[], sample: Class): Finding | null {
  if (audits.length === 0) return null;
  const groups = byRound(audits);
  const count = (found: boolean): number[] =>
    Object.values(groups).map((cases) => cases.filter(({ hit }) => hit === found).length);
  const gap = againstShare(audits, 0.5);
  return sample.finding({
    chart: {
      kind: "bars",
      id: "audits",
      title: `Auditors found cooked books in ${portion(audits, "audit", "their")}`,
      categoryLabel: "Round",
      valueLabel: "Audits",
      unit: "count",
      stacked: true,
      categories: Object.keys(groups),
      series: [
        { label: "Caught cooking", look: "good", values: count(true) },
        { label: "Found nothing", look: "neutral", values: count(false) },
      ],
    },
    counts: `${rate(audits, "audit")} caught a company cooking`,
    gap,
    guess: guessShare("How many audits caught a company cooking?", audits),
    teaching: TEACHING.audits,
  });
}

function benchHits(guesses: Guess[], sample: Class): Finding | null {
  if (guesses.length === 0) return null;
  const gap = againstChance(guesses);
  return sample.finding({
    chart: {
      id: "bench-hits",
      title: `Accountants named an auditor in ${portion(guesses, "vote", "their")}, ${BESIDE_CHANCE[gap.lean]}`,
      categoryLabel: "Vote after round",
      ...shareBarsBesideChance(
        "Accountants’ votes that named an auditor",
        "good",
        byRound(guesses),
      ),
    },
    counts: `accountants named an auditor in ${rateBesideChance(guesses, "vote")}`,
    gap,
    guess: guessBesideChance(
      "Did votes to bench find an auditor more or less often than chance?",
      gap,
    ),
    teaching: TEACHING.bench,
  });
}
