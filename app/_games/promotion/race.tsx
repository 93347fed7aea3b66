import type { ReactNode } from "react";
import { seatLook } from "@/lib/debrief/looks";
import type { View } from "@/lib/games/promotion/view";

const WIDTH = 100;
const HEIGHT = 100;
/** A young game does not stretch its few turns across the whole chart. */
const FEWEST_TURNS = 8;
/** Seats that are level are drawn this far apart, so that none hides another. */
const SPREAD = 1.6;

/** Each seat's steps toward the goal over the latest turns. A hidden stretch is a gap. */
export function Race({
  view: { race, seats, options },
  className,
}: {
  view: View;
  className: string;
}): ReactNode {
  if (!race) return null;
  const x = (turn: number): number => (turn / Math.max(race.length - 1, FEWEST_TURNS)) * WIDTH;
  const y = (steps: number): number => HEIGHT * (1 - steps / (2 * options.goal));
  return (
    <svg
      role="img"
      aria-label="The race to the goal, over the latest turns"
      viewBox={`-2 -6 ${WIDTH + 4} ${HEIGHT + 12}`}
      preserveAspectRatio="none"
      fill="none"
      strokeLinejoin="round"
      strokeLinecap="round"
      className={`*:[vector-effect:non-scaling-stroke] ${className}`}
    >
      <path d={`M0 0H${WIDTH}`} strokeDasharray="2 3" className="stroke-soft" />
      <path d={`M0 ${HEIGHT}H${WIDTH}`} className="stroke-line" />
      {seats.map(({ seat }, index) => {
        const shift = (index - (seats.length - 1) / 2) * SPREAD;
        const path = race.map((strides, turn) => {
          const steps = strides[index] ?? null;
          if (steps === null) return "";
          const point = `${x(turn).toFixed(1)} ${(y(steps) + shift).toFixed(1)}`;
          return (race[turn - 1]?.[index] ?? null) === null ? `M${point}h0` : `L${point}`;
        });
        return (
          <path key={seat} d={path.join("")} stroke={seatLook(seat).colour} strokeWidth="0.12em" />
        );
      })}
    </svg>
  );
}
