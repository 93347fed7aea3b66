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
