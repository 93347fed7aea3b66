import type { Participant } from "../live-session";

/** `expected` is someone on the class list who has not picked their name yet. */
export type JoinStatus = "expected" | "joined" | "removed";

export function joinStatusOf({ tokenHash, removed }: Participant): JoinStatus {
  return removed ? "removed" : tokenHash === null ? "expected" : "joined";
}

export function hasJoined(person: Participant | undefined): boolean {
  return person !== undefined && joinStatusOf(person) === "joined";
}

/** Starts the token hash of someone who signed out and needs a seat code. No device has such a one. */
export const LEFT = "left:";

export const hasLeft = (person: Participant | undefined): boolean =>
  person?.tokenHash?.startsWith(LEFT) ?? false;
