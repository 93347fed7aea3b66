import type { Seat } from "@/lib/engine/seat";
import type { When } from "@/lib/engine/ties";
import type { Holder } from "./events";

type Point = Pick<When, "event" | "turn">;

/** One unbroken stretch in which a person held a seat. */
export interface Stint {
  person: string;
  seat: Seat;
  from: Point;
  /** Null if they had it to the end. */
  to: Point | null;
}

export function openingStints(holders: Holder[]): Stint[] {
  const start = { event: 0, turn: 1 };
  return holders.flatMap((holder, index) => withSeatHanded([], index + 1, holder, start));
}

export function withSeatHanded(stints: Stint[], seat: Seat, holder: Holder, now: Point): Stint[] {
  const earlier = stints.map((each) =>
    each.seat === seat ? { ...each, to: each.to ?? now } : each,
  );
  return "participant" in holder
    ? [...earlier, { person: holder.participant, seat, from: now, to: null }]
    : earlier;
}
