import type { ChartTheme } from "../layout/shape";
import { seatLook, TONE_COLOURS } from "../looks";

/** Dark on white, which suits a slide, a handout and a journal alike. */
export function printTheme(names: readonly string[]): ChartTheme {
  return {
    em: 18,
    ink: "#23201b",
    softInk: "#5a544a",
    rule: "#e0dcd3",
    ground: "#ffffff",
    colour: (look) => (typeof look === "number" ? seatLook(look).colour : TONE_COLOURS[look]),
    nameOf: (seat) => names[seat - 1]?.normalize() ?? `Seat ${seat}`,
  };
}
