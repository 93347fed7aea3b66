// Where each seat is drawn. One's own is at the bottom, and play goes clockwise.

import type { Seat } from "@/lib/engine/seat";
import type { View } from "@/lib/games/promotion/view";

export type Side = "left" | "top" | "right" | "bottom";

/** The keys that pick the other seats, clockwise. */
export const SEAT_KEYS = "QWERT";

export function othersInOrder({ seats }: View, own: Seat): Seat[] {
  return [...seats.slice(own), ...seats.slice(0, own - 1)].map(({ seat }) => seat);
}

export function seatsBySide(view: View, own: Seat): Record<Side, Seat[]> {
  const others = othersInOrder(view, own);
  const aSide = others.length > 4 ? 2 : 1;
  return {
    left: others.slice(0, aSide),
    top: others.slice(aSide, -aSide),
    right: others.slice(-aSide),
    bottom: [own],
  };
}

export function sideOf(view: View, own: Seat, seat: Seat): Side {
  const sides = seatsBySide(view, own);
  return (["left", "top", "right"] as const).find((side) => sides[side].includes(seat)) ?? "bottom";
}
