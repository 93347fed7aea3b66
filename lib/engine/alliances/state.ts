import type { Phrase } from "../phrase";
import type { Seat } from "../seat";
import type { AllianceEvent } from "./events";

export interface Invitation {
  from: Seat;
  to: Seat;
}

/** An alliance, or with one member a proposal for one. */
export interface Pact {
  id: string;
  name: Phrase;
  secret: boolean;
  /** The game has no private talk, so the whole table sees its invitations. */
  aloud: boolean;
  members: Seat[];
  invitations: Invitation[];
}

/** One seat's dealings with another, in the latest round in which it had any. */
export interface Approach extends Invitation {
  round: number;
  times: number;
  declined: boolean;
}

export interface AllianceState {
  pacts: Pact[];
  approaches: Approach[];
}

export const NO_ALLIANCES: AllianceState = { pacts: [], approaches: [] };

export const isFormed = ({ members }: Pick<Pact, "members">): boolean => members.length > 1;

export function approachIn(
  { approaches }: AllianceState,
  { from, to, round }: Invitation & { round: number },
): Approach {
  const made = approaches.find((each) => each.from === from && each.to === to);
  return made?.round === round ? made : { from, to, round, times: 0, declined: false };
}

export function evolveAlliances(state: AllianceState, event: AllianceEvent): AllianceState {
  if (event.type === "alliance/proposed") {
    const { alliance: id, name, secret, aloud, seat } = event;
    const pact = { id, name, secret, aloud, members: [seat], invitations: [] };
    return { ...state, pacts: [...state.pacts, pact] };
  }
  return {
    pacts: state.pacts.flatMap((pact) => {
      if (pact.id !== event.alliance) return [pact];
      const next = evolvePact(pact, event);
      return isFormed(next) || next.invitations.length > 0 ? [next] : [];
    }),
    approaches: evolveApproaches(state, event),
  };
}

function evolvePact(pact: Pact, event: AllianceEvent): Pact {
  const { members, invitations } = pact;
  const without = (seat: Seat): Invitation[] => invitations.filter(({ to }) => to !== seat);
  switch (event.type) {
    case "alliance/proposed":
      return pact;
    case "alliance/invited":
      return { ...pact, invitations: [...invitations, { from: event.from, to: event.to }] };
    case "alliance/withdrawn":
    case "alliance/declined":
      return { ...pact, invitations: without(event.to) };
    case "alliance/joined":
      return { ...pact, members: [...members, event.seat], invitations: without(event.seat) };
    case "alliance/left":
      return { ...pact, members: members.filter((seat) => seat !== event.seat) };
  }
}

function evolveApproaches(state: AllianceState, event: AllianceEvent): Approach[] {
  if (!("round" in event)) return state.approaches;
  const made = approachIn(state, event);
  return [
    ...state.approaches.filter(({ from, to }) => from !== made.from || to !== made.to),
    event.type === "alliance/declined"
      ? { ...made, declined: true }
      : { ...made, times: made.times + 1 },
  ];
}
