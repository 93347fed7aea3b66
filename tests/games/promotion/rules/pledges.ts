// Shorthands for the tests of deals and promises.

import { expect } from "vitest";
import type { Seat, Viewer } from "@/lib/engine/seat";
import type { Act } from "@/lib/games/promotion/moves";
import type { Table } from "../table";

export const UP = { kind: "vote-up" } as const;
export const TRUCE = { kind: "leave-alone" } as const;
export const JOIN = { kind: "join" } as const;
export const WORDS = { kind: "words" } as const;
export const against = (seat: Seat) => ({ kind: "vote-against", seat }) as const;

/** How the first promise stands, and what decided it. */
export function fate(table: Table): string {
  const [judged, ...again] = table.events("promise-judged");
  expect(again).toEqual([]);
  return judged ? `${judged.verdict.outcome}: ${judged.verdict.cause}` : "open";
}
export const about = (table: Table, viewer: Viewer) =>
  table.lines(viewer).filter((line) => line.includes("promise"));
export const statuses = (table: Table, viewer: Viewer) =>
  table.view(viewer).promises.map(({ status }) => status);
export const ringBell = (table: Table) => table.send({ type: "last-round" }).endTurns(4);
export const deed = (terms: object): Act => ({
  type: "offer",
  to: 2,
  give: [],
  take: [],
  ...terms,
});
