// The game's vocabulary: companies, jobs, cards and the numbers that end it.

import type { Seat } from "@/lib/engine/seat";

export const COMPANIES = ["a", "b"] as const;
export type Company = (typeof COMPANIES)[number];

export const CARDS = ["play-fair", "cook", "audit"] as const;
export type Card = (typeof CARDS)[number];

export type Job = "auditor" | "accountant" | "hippie";

export const POINTS_TO_WIN = 3;
export const CATCHES_TO_LOSE = 2;
/** A strike is an audit that found nothing. */
export const STRIKES_TO_BAR = 2;

export interface Identity {
  job: Job;
  company: Company;
}

export interface Play {
  card: Card;
  company: Company;
}

export interface Ballot {
  voter: Seat;
  target: Seat;
}

export interface Score {
  points: number;
  catches: number;
}

/** `clean`: nobody cooked or audited. `cleared`: an audit found nothing. */
export type Verdict = "clean" | "cooked" | "caught" | "cleared";

/** One company's books in one round, with its score after them. All of it is public. */
export interface Books extends Score {
  cards: Record<Card, number>;
  verdict: Verdict;
}

export function byCompany<Value>(value: (company: Company) => Value): Record<Company, Value> {
  return { a: value("a"), b: value("b") };
}

export function rivalOf(company: Company): Company {
  return company === "a" ? "b" : "a";
}

/** Each company's score after these rounds. */
export function scoresAfter(
  rounds: readonly { books: Record<Company, Books> }[],
): Record<Company, Score> {
  const latest = rounds.at(-1)?.books;
  return byCompany((company) => ({
    points: latest?.[company].points ?? 0,
    catches: latest?.[company].catches ?? 0,
  }));
}

export function votesFor(ballots: readonly Ballot[], seat: Seat): number {
  return ballots.filter(({ target }) => target === seat).length;
}
