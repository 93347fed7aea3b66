import type { Pen } from "@/lib/debrief/layout/shape";
import { seatLook } from "@/lib/debrief/looks";
import { atSeat } from "@/lib/engine/seat";
import { useCast } from "../seats";

/** The style sheet's colours, so that a chart follows the page into the dark. */
export function usePen(width: number): Pen {
  const { sitters } = useCast();
  return {
    // A wide window is most likely on a projector.
    em: Math.round(Math.min(18, Math.max(12, 9 + width / 180))),
    ink: "var(--color-ink)",
    softInk: "var(--color-soft)",
    rule: "color-mix(in srgb, var(--color-line) 70%, transparent)",
    ground: "var(--color-card)",
    colour: (look) => (typeof look === "number" ? seatLook(look).colour : `var(--color-${look})`),
    nameOf: (seat) => atSeat(sitters, seat).name,
  };
}
