import type { Look, Tone } from "@/lib/engine/report/chart";
import type { Seat } from "@/lib/engine/seat";
import { seatLook } from "../looks";

/** Each tone uses one of the seats' markers, so that it too can be told apart in grey print. */
const LENDERS: Record<Tone, Seat> = {
  first: 1,
  second: 2,
  good: 3,
  bad: 6,
  neutral: 13,
  power: 4,
  status: 9,
};

export const lenderOf = (look: Look): Seat => (typeof look === "number" ? look : LENDERS[look]);

export function markerPath(look: Look): string {
  return seatLook(lenderOf(look)).marker;
}
