import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Event } from "./events";
import { questionsFor } from "./questions";
import {
  pointsByRole,
  roleAt,
  seatsOf,
  wouldPass,
  type Offer,
  type Preparation,
  type State,
} from "./state";
import type { RoleIndex } from "./terms";

const without = (seats: Seat[], ...gone: Seat[]): Seat[] =>
  seats.filter((seat) => !gone.includes(seat));

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case "roles-given":
      return {
        ...state,
        roles: event.roles,
        preparations: event.roles.map((role) => ({
          plan: null,
          checks: questionsFor(state.scenario, role).map(() => ({ tried: [], right: false })),
        })),
      };
    case "prepared":
      return withPreparation(state, event.seat, () => ({ plan: event.plan }));
    case "checked":
      return withPreparation(state, event.seat, ({ checks }) => ({
        checks: checks.map((check, at) =>
          at === event.question
            ? { tried: [...check.tried, event.option], right: event.right }
            : check,
        ),
      }));
    case "ready":
      return { ...state, ready: [...state.ready, event.seat] };
    case "bargaining-began":
      return { ...state, phase: "bargaining" };
    case "proposed": {
      const { offer: number, seat, terms, counters, agreed } = event;
      const role = roleAt(state, seat);
      const { offers } = withOpen(state, (open) => open.role === role && { status: "replaced" });
      const offer = { number, seat, role, terms, counters, agreed, signed: [seat] };
      return { ...state, offers: [...offers, { ...offer, status: "open" }] };
    }
    case "signed":
      return withOpen(
        state,
        ({ number, signed }) => number === event.offer && { signed: [...signed, event.seat] },
      );
    case "unsigned":
      return withOpen(
        state,
        ({ number, signed }) => number === event.offer && { signed: without(signed, event.seat) },
      );
    case "withdrawn":
      return withOpen(state, ({ number }) => number === event.offer && { status: "withdrawn" });
    case "leaving": {
      const others = without(state.leaving, event.seat);
      return { ...state, leaving: event.leaving ? [...others, event.seat] : others };
    }
    case "walked-away":
      return afterWalking(state, event.role);
    case "last-call":
      return { ...state, phase: "last-call" };
    case "ended":
      return {
        ...withOpen(state, ({ number }) => ({
          status: number === event.offer ? "made" : "lapsed",
        })),
        phase: "over",
        outcome: { ending: event.ending, winners: [] },
      };
    case "revealed": {
      const points = pointsByRole(state);
      const scores = state.roles.map((role) => points[role] ?? 0);
      return { ...state, revealed: true, outcome: state.outcome && { ...state.outcome, scores } };
    }
  }
}

function afterWalking(state: State, role: RoleIndex): State {
  const walkedAway = [...state.walkedAway, role];
  const seats = seatsOf(state, role);
  const { offers } = withOpen(state, (offer) =>
    offer.role !== role &&
    wouldPass(state.scenario, offer.terms, (each) => !walkedAway.includes(each))
      ? { signed: without(offer.signed, ...seats) }
      : { status: "lapsed" },
  );
  return { ...state, offers, walkedAway, leaving: without(state.leaving, ...seats) };
}

function withOpen(state: State, change: (offer: Offer) => Partial<Offer> | false): State {
  const offers = state.offers.map((offer) =>
    offer.status === "open" ? { ...offer, ...change(offer) } : offer,
  );
  return { ...state, offers };
}

function withPreparation(
  state: State,
  seat: Seat,
  change: (preparation: Preparation) => Partial<Preparation>,
): State {
  const own = atSeat(state.preparations, seat);
  return { ...state, preparations: state.preparations.with(seat - 1, { ...own, ...change(own) }) };
}
