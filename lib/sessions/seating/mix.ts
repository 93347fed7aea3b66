// Parts those who should not share a table, by a local search. It finds a good plan quickly, and
// does not prove that there is no better one.

import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { frictionOf, type Friction } from "./friction";
import type { ParticipantToSeat, Tables, Wishes } from "./plan";

/** Rounds of the room without a gain, after which the search gives up. */
const PATIENCE = 12;

export type Shuffle = <Item>(items: readonly Item[]) => Item[];

export const newSeed = (): number => Math.floor(Math.random() * 2 ** 31);

/** The engine's own shuffle cannot be loaded in a browser. */
export function shuffler(seed: number): Shuffle {
  const generator = xoroshiro128plus(seed);
  // The first draws from neighbouring seeds are alike.
  generator.jump();
  return (items) =>
    items
      .map((item) => ({ item, rank: generator.next() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
}

interface Change {
  to: ParticipantToSeat[];
  /** Who comes the other way, if anyone. */
  other: ParticipantToSeat | null;
  cost: number;
}

/** It needs no more bots than it was given, and gives back `start` if it finds nothing better. */
export function mix(start: Tables, wishes: Wishes, fixed: readonly string[] = []): Tables {
  const friction = frictionOf(wishes);
  const shuffle = shuffler(wishes.seed);
  const movable = ({ id }: ParticipantToSeat): boolean => !fixed.includes(id);
  const tables = copy(start);
  let best = { tables: start, cost: 0 };
  let cost = 0;

  for (let idle = 0; idle < PATIENCE; idle++) {
    for (const from of tables.values()) {
      for (const guest of shuffle(from).filter(movable)) {
        if (friction(guest, from) <= 0) continue;
        const others = shuffle([...tables.values()].filter((table) => table !== from));
        const change = bestChange(guest, from, others, friction, movable, wishes);
        // A change that gains nothing may still open the way to one that does.
        if (!change || change.cost > 0) continue;
        from.splice(from.indexOf(guest), 1, ...(change.other ? [change.other] : []));
        if (change.other) change.to.splice(change.to.indexOf(change.other), 1);
        change.to.push(guest);
        cost += change.cost;
        if (cost < best.cost) [best, idle] = [{ tables: copy(tables), cost }, 0];
      }
    }
  }
  return best.tables;
}

function bestChange(
  guest: ParticipantToSeat,
  from: ParticipantToSeat[],
  others: ParticipantToSeat[][],
  friction: Friction,
  movable: (guest: ParticipantToSeat) => boolean,
  { method, seats }: Wishes,
): Change | null {
  // Where people belong together, a free seat spares someone else the move.
  const belonging = method === "group" || method === "table";
  const now = friction(guest, from);
  const rest = from.filter((each) => each !== guest);
  let best: Change | null = null;
  for (const to of others) {
    const free = belonging && to.length < seats.max && rest.length >= seats.min;
    for (const other of [...(free ? [null] : []), ...to.filter(movable)]) {
      const mates = to.filter((each) => each !== other);
      const theirs = other ? friction(other, rest) - friction(other, to) : 0;
      const cost = friction(guest, mates) - now + theirs;
      if (!best || cost < best.cost) best = { to, other, cost };
    }
    if (best && !belonging && best.cost <= -now) break;
  }
  return best;
}

function copy(tables: Tables): Tables {
  return new Map([...tables].map(([number, people]) => [number, [...people]]));
}
