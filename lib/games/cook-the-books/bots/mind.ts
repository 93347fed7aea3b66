import type { Random } from "@/lib/engine/random";
import type { Seat } from "@/lib/engine/seat";
import type { Dossier, View } from "../view";
import type { Beliefs } from "./beliefs";

export interface Temperament {
  /** From 0 to 1: how readily it cooks under a threat, or audits on a hunch. */
  nerve: number;
  /** From 0 to 1: how much it goes along with what the table did last. */
  herd: number;
  /** From 0 to 1: how readily it allies, and how far it spares an ally at the vote. */
  loyalty: number;
}

/** What a bot decides from. */
export interface Mind extends Temperament {
  view: View;
  own: Dossier;
  beliefs: Beliefs;
  random: Random;
}

/** The other seats that play a card this round. */
export function othersActing({ view, own }: Mind): Seat[] {
  return view.seats
    .map(({ seat }) => seat)
    .filter((seat) => seat !== own.seat && !view.benched.includes(seat));
}

export function sumOver(seats: readonly Seat[], amount: (seat: Seat) => number): number {
  return seats.reduce((sum, seat) => sum + amount(seat), 0);
}

/** The item that scores highest; one at random among equals. */
export function best<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
  random: Random,
): Item {
  const scores = items.map(score);
  const highest = Math.max(...scores);
  return random.pick(items.filter((_, index) => scores[index] === highest));
}
