import clsx from "clsx";
import type { ReactNode } from "react";
import type { Track } from "@/lib/games/promotion/card";
import { TRACK_COLOURS, TRACK_ICONS } from "../tracks";
import { useWords } from "../words";

interface PipsProps {
  track: Track;
  /** Null when hidden. */
  count: number | null;
  goal: number;
  /** How far the latest play moved it. */
  moved: number;
}

/** One place for each step to the goal. Pips just lost stay as red outlines. */
export function Pips({ track, count, goal, moved }: PipsProps): ReactNode {
  const Icon = TRACK_ICONS[track];
  const word = useWords()[track];
  const held = count ?? 0;
  return (
    <div
      role="img"
      aria-label={count === null ? `${word} hidden` : `${count} ${word}`}
      className={clsx(
        // Chrome before 117 has no subgrid.
        "col-span-3 grid grid-cols-[3rem_minmax(0,1fr)_auto] items-center supports-[grid-template-columns:subgrid]:grid-cols-subgrid",
        TRACK_COLOURS[track],
      )}
    >
      <span title={word} className="truncate text-xs font-medium">
        {word}
      </span>
      <span className="flex min-w-0 gap-px">
        {Array.from({ length: goal }, (_, index) => {
          const state =
            index < held ? "held" : count !== null && index < held - moved ? "lost" : "empty";
          return (
            <Icon
              // A pip that changes is drawn anew, and so pops.
              key={`${index}-${state}`}
              className={clsx(
                "size-[17px] min-w-0",
                state === "held" && "animate-pop fill-current",
                state === "lost" && "animate-pop text-bad",
                state === "empty" && (count === null ? "text-soft/15" : "text-soft/40"),
              )}
            />
          );
        })}
      </span>
      <span
        className={clsx(
          "min-w-5 rounded-full px-1 text-center text-sm leading-5 font-bold tabular-nums",
          held >= goal && (track === "power" ? "bg-power text-card" : "bg-status text-card"),
        )}
      >
        {count ?? "?"}
      </span>
    </div>
  );
}
