import type { ChartTheme } from "@/lib/charts/layout/shape";
import { seatLook } from "@/lib/charts/looks";

/** The style sheet's colours, so that a chart follows the page into the dark. */
export function screenTheme(em: number, nameOf: ChartTheme["nameOf"]): ChartTheme {
  return {
    em,
    ink: "var(--color-ink)",
    softInk: "var(--color-soft)",
    rule: "color-mix(in srgb, var(--color-line) 70%, transparent)",
    ground: "var(--color-card)",
    colour: (look) => (typeof look === "number" ? seatLook(look).colour : `var(--color-${look})`),
    nameOf,
  };
}
