// Who is to sit where. The launch form works a plan out in the browser, and `stored-plan.ts` keeps
// it.

import type { PlannedTable } from "@/lib/sessions/launch/launch-class";
import { botsBeside, type Seats } from "./table-sizes";

export type Method = "random" | "group" | "new-partners" | "table";

/** Someone who is here to be seated. */
export interface ParticipantToSeat {
  id: string;
  group: string | null;
  /** The number of the table where they say that they sit. */
  sitsAt: number | null;
}

export interface Wishes {
  method: Method;
  seats: Seats;
  /** No two of one list are to share a table. */
  apart: string[][];
  /** Who shared each table of the session's earlier games. */
  met: string[][];
  seed: number;
}

export interface SeatingPlan {
  /** Each guest's table, by their id. */
  at: Record<string, number>;
  /** The table of each who has gone away, in case they come back. */
  left: Record<string, number>;
  /** Those whom the instructor placed. */
  placed: string[];
  /** Once the instructor has adjusted or exported a plan, no arrival or departure moves anyone. */
  held: boolean;
  /** The numbers of the tables that play with the box. */
  paper?: number[];
}

export const NO_PLAN: SeatingPlan = { at: {}, left: {}, placed: [], held: false };

/** The people at each table, by its number. */
export type Tables<Person = ParticipantToSeat> = Map<number, Person[]>;

/** In the order of their numbers. Whoever has no number is left out. */
export function tablesBy<Person>(
  people: readonly Person[],
  numberOf: (person: Person) => number | null | undefined,
): Tables<Person> {
  const tables: Tables<Person> = new Map();
  for (const person of people) {
    const number = numberOf(person);
    if (number) add(tables, number, person);
  }
  return new Map([...tables].sort(([a], [b]) => a - b));
}

/** The ids at each table. */
export const peopleAt = (at: Record<string, number>): string[][] => [
  ...tablesBy(Object.keys(at), (id) => at[id]).values(),
];

/** What was a name's goes with it to another row. `moves` is from old row to new. */
export function rekeyed<Value>(
  byPerson: Record<string, Value>,
  moves: Record<string, string>,
): Record<string, Value> {
  const moving = ([id]: [string, Value]): number => Number((moves[id] ?? id) !== id);
  return Object.fromEntries(
    Object.entries(byPerson)
      .sort((a, b) => moving(a) - moving(b))
      .map(([id, value]) => [moves[id] ?? id, value]),
  );
}

export function add<Person>(tables: Tables<Person>, number: number, ...people: Person[]): void {
  tables.set(number, [...(tables.get(number) ?? []), ...people]);
}

export function unusedNumber(tables: { has(number: number): boolean }): number {
  let number = 1;
  while (tables.has(number)) number++;
  return number;
}

export function botsIn(tables: Tables<unknown>, seats: Seats): number {
  return [...tables.values()].reduce((sum, { length }) => sum + botsBeside(length, seats), 0);
}

/** For people who are yet to come: each gets their table on arriving. */
export function reserved({ at }: SeatingPlan): SeatingPlan {
  return { ...NO_PLAN, left: at, held: true };
}

/** A table goes with its name when that passes to another row. `moves` is from old row to new. */
export function renamed(plan: SeatingPlan, moves: Record<string, string>): SeatingPlan {
  const [at, left] = [new Map(Object.entries(plan.at)), { ...plan.left }];
  for (const [from, to] of Object.entries(moves)) {
    const number = plan.at[from] ?? plan.left[from];
    if (from === to || number === undefined) continue;
    at.delete(to);
    left[to] = number;
  }
  const placed = [...new Set(plan.placed.map((id) => moves[id] ?? id))];
  return { ...plan, at: Object.fromEntries(at), left, placed };
}

/** The instructor's own change: a move is one new place, and a swap is two. */
export function place(plan: SeatingPlan, places: Record<string, number>): SeatingPlan {
  return {
    ...plan,
    at: { ...plan.at, ...places },
    placed: [...new Set([...plan.placed, ...Object.keys(places)])],
    held: true,
  };
}

/** It holds the plan, since people who sit round a box must not be moved by an arrival. */
export function markPaper(plan: SeatingPlan, table: number, onPaper: boolean): SeatingPlan {
  const others = plan.paper?.filter((number) => number !== table) ?? [];
  return { ...plan, paper: onPaper ? [...others, table] : others, held: true };
}

/** Tables as the server takes them. */
export function planned(tables: Tables<{ id: string }>): PlannedTable[] {
  return [...tables].map(([number, people]) => ({ number, people: people.map(({ id }) => id) }));
}
