import type { Seat } from "@/lib/engine/seat";
import type { Known } from "./known";

/** All that one seat has done to another. */
export interface Flow {
  from: Seat;
  to: Seat;
  help: number;
  harm: number;
}

export function flowsOf({ seats, interactions }: Known): Flow[] {
  return seats.flatMap((from) => {
    const own = interactions.filter((interaction) => interaction.from === from);
    return seats.flatMap((to) => {
      const count = (effect: string): number =>
        own.filter((interaction) => interaction.to === to && interaction.effect === effect).length;
      const flow = { from, to, help: count("help"), harm: count("harm") };
      return flow.help + flow.harm > 0 ? [flow] : [];
    });
  });
}

export interface Harmed {
  seat: Seat;
  by: Seat[];
  /** Acts of harm, in so many rounds. */
  times: number;
  rounds: number;
}

const ROUNDS = 3;
const FEWEST_HARMERS = 3;
/** How many times an even share of the table's harm a seat must take. */
const TIMES_FAIR_SHARE = 2;

/** Seats harmed in each of the last few finished rounds, by several others, far beyond their share. */
export function pickedOn({ seats, interactions, round: inHand }: Known): Harmed[] {
  const recent = interactions.filter(({ round }) => round < inHand && round >= inHand - ROUNDS);
  const harms = recent.filter(({ effect }) => effect === "harm");
  return seats.flatMap((seat) => {
    const own = harms.filter(({ to }) => to === seat);
    const helps = recent.filter(({ to, effect }) => to === seat && effect === "help");
    const by = seats.filter((other) => own.some(({ from }) => from === other));
    const picked =
      new Set(own.map(({ round }) => round)).size === ROUNDS &&
      by.length >= FEWEST_HARMERS &&
      own.length > helps.length &&
      own.length * seats.length >= TIMES_FAIR_SHARE * harms.length;
    return picked ? [{ seat, by, times: own.length, rounds: ROUNDS }] : [];
  });
}
