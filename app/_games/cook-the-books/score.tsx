import clsx from "clsx";
import { Siren, TrendingUp } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { counted } from "@/lib/engine/phrase";
import { CATCHES_TO_LOSE, POINTS_TO_WIN } from "@/lib/games/cook-the-books/pieces";

const KINDS = {
  points: { Icon: TrendingUp, goal: POINTS_TO_WIN, one: "point", look: "bg-status" },
  catches: { Icon: Siren, goal: CATCHES_TO_LOSE, one: "catch", look: "bg-bad" },
};

interface PipsProps {
  kind: keyof typeof KINDS;
  count: number;
  /** Delays the animation of a new point. */
  timing?: CSSProperties;
}

/** A company's points or catches, with an empty place for each that it takes to end the game. */
export function Pips({ kind, count, timing }: PipsProps): ReactNode {
  const { Icon, goal, one, look } = KINDS[kind];
  // Companies that stay level can run far past the goal.
  const overflowing = count > goal + 1;
  return (
    <span role="img" aria-label={counted(count, one, kind)} className="flex gap-[0.15em]">
      {Array.from({ length: overflowing ? goal : Math.max(goal, count) }, (_, index) => (
        <span
          key={index}
          className={clsx(
            "relative size-[1.3em] border border-dashed border-soft/70",
            kind === "points" ? "rounded-full" : "rounded-[0.25em]",
          )}
        >
          {index < count && (
            <span
              style={timing}
              className={clsx(
                "absolute -inset-px grid animate-pop place-items-center rounded-[inherit] text-card",
                look,
              )}
            >
              <Icon className="size-[0.85em]" />
            </span>
          )}
        </span>
      ))}
      {overflowing && <b className="text-[0.8em] leading-[1.6]">+{count - goal}</b>}
    </span>
  );
}
