import type { Person } from "../live-session";

/** `expected` is someone on the class list who has not picked their name yet. */
export type Standing = "expected" | "joined" | "removed";

export function standingOf({ tokenHash, removed }: Person): Standing {
  return removed ? "removed" : tokenHash === null ? "expected" : "joined";
}

export function hasJoined(person: Person | undefined): boolean {
  return person !== undefined && standingOf(person) === "joined";
}
