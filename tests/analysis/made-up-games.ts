// Deeds and alliances written by hand, for tests of the measures.

import type { Known } from "@/lib/analysis/measures/known";
import { seatsUpTo, type Seat } from "@/lib/engine/seat";
import type {
  Alliance,
  Interaction,
  InteractionKind,
  When,
} from "@/lib/engine/report/relationships";

const SEATS = seatsUpTo(5);
const VOTE: InteractionKind = { tally: (a, b, n, of) => `${a} backed ${b} ${n} of ${of}` };

/** One event a turn. */
export const turn = (number: number): When => ({ event: number, turn: number, at: null });

export function vote(at: number, from: Seat, to: Seat, up: boolean): Interaction {
  return {
    kind: VOTE,
    from,
    to,
    effect: up ? "help" : "harm",
    among: null,
    text: `${from} voted on ${to}`,
    when: turn(at),
    round: Math.ceil(at / SEATS.length),
    by: "person",
    secret: false,
  };
}

/** Five seats take turns, and all the others vote on each. */
export function votes(turns: number, isUp: (from: Seat, to: Seat, turn: number) => boolean): Known {
  const interactions = seatsUpTo(turns).flatMap((at) => {
    const to = ((at - 1) % SEATS.length) + 1;
    return SEATS.filter((from) => from !== to).map((from) =>
      vote(at, from, to, isUp(from, to, at)),
    );
  });
  return known({ interactions, turns, round: Math.floor(turns / SEATS.length) + 1 });
}

export function known(parts: Partial<Known>): Known {
  return {
    seats: SEATS,
    turns: 0,
    round: 1,
    interactions: [],
    alliances: [],
    moments: [],
    ...parts,
  };
}

export function alliance(
  members: Seat[],
  { secret = false, from = 0, to = null as number | null } = {},
): Alliance {
  const left = to === null ? null : turn(to);
  return {
    id: `${members} ${secret}`,
    name: secret ? "Back Room" : "Club",
    secret,
    memberships: members.map((seat) => ({ seat, joined: turn(from), left })),
  };
}
