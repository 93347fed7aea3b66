// Each seat has one colour and one marker: at the table, in the console and on every chart.

import type { Look, Tone } from "./description";
import type { ChartTheme } from "./layout/shape";
import { atSeat, type Seat } from "@/lib/engine/seat";

export interface SeatLook {
  /** A middle tone, so that it shows on both light and dark paper. */
  colour: string;
  /** An SVG path to fill, within 6 of the origin. */
  marker: string;
}

/** The first six colours stay apart for colour-blind readers. Past those, the marker does the work. */
const SEAT_LOOKS: SeatLook[] = [
  { colour: "#2673c4", marker: "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z" },
  { colour: "#d9620f", marker: "M-4.5-4.5h9v9h-9Z" },
  { colour: "#12946f", marker: "M0-5.5 6 5H-6Z" },
  { colour: "#cc62a3", marker: "M0-6 6 0 0 6-6 0Z" },
  { colour: "#ad8a00", marker: "M-2-5.5h4V-2h3.5v4H2v3.5h-4V2h-3.5v-4H-2Z" },
  { colour: "#74808f", marker: "M0 5.5 6-5H-6Z" },
  { colour: "#2f9fc7", marker: "M-3-5.2h6L6 0 3 5.2h-6L-6 0Z" },
  {
    colour: "#d13f4b",
    marker:
      "M0-2.6 2.9-5.5 5.5-2.9 2.6 0 5.5 2.9 2.9 5.5 0 2.6-2.9 5.5-5.5 2.9-2.6 0-5.5-2.9-2.9-5.5Z",
  },
  { colour: "#8563d9", marker: "M0-6 1.8-1.8 6 0 1.8 1.8 0 6-1.8 1.8-6 0-1.8-1.8Z" },
  { colour: "#6c961c", marker: "M-6 3.5V2.5a6 6 0 0 1 12 0v1Z" },
  { colour: "#a06c42", marker: "M-5-5.5H5L1 0 5 5.5H-5L-1 0Z" },
  { colour: "#b04ac0", marker: "M-5-6 6 0-5 6-2 0Z" },
  {
    colour: "#36898c",
    marker:
      "M-5.5 0a5.5 5.5 0 1 0 11 0a5.5 5.5 0 1 0-11 0ZM-2.5 0a2.5 2.5 0 1 1 5 0a2.5 2.5 0 1 1-5 0Z",
  },
];

/** They repeat only at a table of seven or eight roles, nearly all of them shared. */
export function seatLook(seat: Seat): SeatLook {
  return atSeat(SEAT_LOOKS, ((seat - 1) % SEAT_LOOKS.length) + 1);
}

/** On light paper. The style sheet has each as `--color-<tone>`, for light and for dark. */
const TONE_COLOURS: Record<Tone, string> = {
  first: "#1f63ad",
  second: "#b4500b",
  third: "#6d3fc4",
  fourth: "#7f5500",
  good: "#17714f",
  bad: "#b3302c",
  neutral: "#6b6459",
};

/** Each tone uses one of the seats' markers, so that it too can be told apart in grey print. */
const LENDERS: Record<Tone, Seat> = {
  first: 1,
  second: 2,
  third: 4,
  fourth: 9,
  good: 3,
  bad: 6,
  neutral: 13,
};

export const lenderOf = (look: Look): Seat => (typeof look === "number" ? look : LENDERS[look]);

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
