import { isEnough, type Case, type Role } from "@/lib/cases/case";
import type { Outcome } from "@/lib/engine/game";
import type { Check } from "@/lib/engine/optional/homework";
import { atSeat, seatsUpTo, type Seat } from "@/lib/engine/seat";
import type { Options } from "./options";
import { partiesTo, worthTo, type Outline, type RoleIndex, type Terms } from "./terms";

export type Phase = "preparing" | "bargaining" | "last-call" | "over";
export type Ending = "deal" | "walked-away" | "out-of-time";

/** What a seat means to get, in its own points. */
export interface Plan {
  target: number;
  walkAway: number;
  /** One for each role, and null for its own or for no guess. `guessKind` says what they are. */
  guesses: (number | null)[];
}

export interface Preparation {
  plan: Plan | null;
  /** One for each question. */
  checks: Check[];
}

export interface Offer {
  /** From 1, in the order that they were made. */
  number: number;
  seat: Seat;
  role: RoleIndex;
  terms: Terms;
  /** The offer that it answers. */
  counters: number | null;
  /** It was agreed aloud and then entered, so it tells nothing of who spoke first. */
  agreed: boolean;
  /** The seats whose signatures are on it, or were when it closed, in the order that they signed. */
  signed: Seat[];
  /** It has `lapsed` if a role that it needed walked away, or the bargaining ended. */
  status: "open" | "replaced" | "withdrawn" | "lapsed" | "made";
}

export interface State {
  scenario: Case;
  options: Options;
  phase: Phase;
  /** One for each seat. The first seats have the roles in order, and any others share one. */
  roles: RoleIndex[];
  /** One for each seat. */
  preparations: Preparation[];
  ready: Seat[];
  offers: Offer[];
  /** The seats that would walk away if their partner agreed. */
  leaving: Seat[];
  walkedAway: RoleIndex[];
  /** It has scores only once they are revealed, and never winners, since roles do not compare. */
  outcome: (Outcome & { ending: Ending }) | null;
  revealed: boolean;
}

export function initialState(scenario: Case, seatCount: number, options: Options): State {
  const seats = seatsUpTo(seatCount);
  return {
    scenario,
    options,
    phase: "preparing",
    roles: seats.map((seat) => (seat - 1) % scenario.roles.length),
    preparations: seats.map(() => ({ plan: null, checks: [] })),
    ready: [],
    offers: [],
    leaving: [],
    walkedAway: [],
    outcome: null,
    revealed: false,
  };
}

/** A state or a view. */
type Seated = Pick<State, "roles">;

export const roleAt = ({ roles }: Seated, seat: Seat): RoleIndex => atSeat(roles, seat);

export const seatsOf = ({ roles }: Seated, role: RoleIndex): Seat[] =>
  roles.flatMap((each, at) => (each === role ? at + 1 : []));

/** The seat itself, and any that shares its role. */
export const sideOf = (state: Seated, seat: Seat): Seat[] => seatsOf(state, roleAt(state, seat));

export const briefAt = (state: State, seat: Seat): Role =>
  atSeat(state.scenario.roles, roleAt(state, seat) + 1);

/** A role has signed once all of its seats have. */
export const hasSigned = (state: Seated, { signed }: Offer, role: RoleIndex): boolean =>
  seatsOf(state, role).every((seat) => signed.includes(seat));

/** Whether the roles for which `agrees` holds could make a deal on these terms. */
export function wouldPass(
  outline: Outline,
  terms: Terms,
  agrees: (role: RoleIndex) => boolean,
): boolean {
  if (!("deal" in terms)) return partiesTo(outline, terms).every(agrees);
  const signatures = outline.roles.map((_, role) => agrees(role));
  return isEnough(outline, signatures);
}

export const dealOf = ({ offers }: Pick<State, "offers">): Offer | null =>
  offers.find(({ status }) => status === "made") ?? null;

/** What each role gets as things stand: the deal's worth, or its `noDeal`. */
export function pointsByRole(state: State): number[] {
  const terms = dealOf(state)?.terms ?? null;
  return state.scenario.roles.map((own, role) => worthTo(state.scenario, role, own, terms));
}
