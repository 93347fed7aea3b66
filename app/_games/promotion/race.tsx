import { range } from "es-toolkit";
import type { ReactNode } from "react";
import { seatLook } from "@/lib/charts/looks";
import { SeatMarker } from "@/lib/charts/screen/shapes";
import type { View } from "@/lib/games/promotion/view";

/** A young game does not stretch its few turns across the whole chart. */
const FEWEST_TURNS = 8;
/** Seats that are level are drawn this many percent apart, so that none hides another. */
const SPREAD = 1.6;
/** Only one table's page has room for every scale. */
const LARGE = "absolute hidden @xs/glance:block";
/** A large card on the wall has room for the goal, the turns and the markers. */
const MEDIUM = `${LARGE} @min-[14rem]/race:block`;

/** Each seat's steps toward the goal over the latest turns. A hidden stretch is a gap. */
export function Race({ view }: { view: View }): ReactNode {
  const { race, seats, options, turn, outcome, words } = view;
  if (!race) return null;
  const span = Math.max(race.length - 1, FEWEST_TURNS);
  const goal = 2 * options.goal;
  const x = (index: number): number => (100 * index) / span;
  const y = (steps: number): number => 100 * (1 - steps / goal);
  const shift = (seat: number): number => (seat - (seats.length + 1) / 2) * SPREAD;
  const firstTurn = Math.max(0, (outcome ? turn : turn - 1) - (race.length - 1));
  const levels = multiples(2, 0, goal);
  const latest = race.at(-1) ?? [];

  return (
    <div className="absolute inset-x-0.5 inset-y-[5%] text-xs text-soft @min-[14rem]/race:right-14 @min-[14rem]/race:bottom-5 @min-[14rem]/race:left-8 @xs/glance:top-6 @xs/glance:right-16 @xs/glance:bottom-5 @xs/glance:left-8">
      <svg
        role="img"
        aria-label="The race to the goal, over the latest turns"
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        fill="none"
        strokeLinejoin="round"
        strokeLinecap="round"
        className="size-full overflow-visible *:[vector-effect:non-scaling-stroke]"
      >
        <path
          d={levels
            .slice(1, -1)
            .map((steps) => `M0 ${y(steps)}H100`)
            .join("")}
          className="hidden stroke-line/50 in-data-few:block @xs/glance:block"
        />
        <path d="M0 0H100" strokeDasharray="2 3" className="stroke-soft" />
        <path d="M0 100H100" className="stroke-line" />
        {seats.map(({ seat }, index) => {
          const path = race.map((strides, at) => {
            const steps = strides[index] ?? null;
            if (steps === null) return "";
            const point = `${x(at).toFixed(1)} ${(y(steps) + shift(seat)).toFixed(1)}`;
            return (race[at - 1]?.[index] ?? null) === null ? `M${point}h0` : `L${point}`;
          });
          return (
            <path
              key={seat}
              d={path.join("")}
              stroke={seatLook(seat).colour}
              className="stroke-[1.5] in-data-few:stroke-[2.5] @xs/glance:stroke-[2.5]"
            />
          );
        })}
      </svg>
      <div aria-hidden className="whitespace-nowrap tabular-nums">
        <span className={`${LARGE} -top-6 -left-8`}>
          Points toward the goal: {words.power} and {words.status}
        </span>
        {levels.map((steps) => (
          <span
            key={steps}
            style={{ top: `${y(steps)}%` }}
            className={`${steps === goal || steps === 0 ? MEDIUM : LARGE} right-full -translate-y-1/2 pr-1`}
          >
            {steps === goal ? "Goal" : steps}
          </span>
        ))}
        {multiples(span > 12 ? 10 : 2, firstTurn, firstTurn + span).map((each, index) => (
          <span
            key={each}
            style={{ left: `${x(each - firstTurn)}%` }}
            className={`${MEDIUM} top-full -translate-x-1/2 pt-1`}
          >
            {index === 0 ? `Turn ${each}` : each}
          </span>
        ))}
        {latest.map((steps, index) => {
          const level = latest.slice(0, index).filter((other) => other === steps).length;
          return (
            steps !== null && (
              <span
                key={index}
                style={{
                  top: `${y(steps)}%`,
                  left: `calc(${x(race.length - 1)}% + ${3 + 11 * level}px)`,
                }}
                className={`${MEDIUM} -translate-y-1/2 leading-none transition-all`}
              >
                <SeatMarker seat={index + 1} className="size-3" />
              </span>
            )
          );
        })}
      </div>
    </div>
  );
}

function multiples(of: number, from: number, to: number): number[] {
  return range(Math.ceil(from / of) * of, to + 1, of);
}
