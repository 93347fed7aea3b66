import type { ReactNode } from "react";
import { SeatName } from "@/app/_ui/table/seats";
import { counted } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import type { PlayView } from "@/lib/games/promotion/view";

/** The spots of each face, as cells of a three-by-three grid. */
const SPOTS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Dice({ play: { rolls, actor, target } }: { play: PlayView }): ReactNode {
  const last = rolls.at(-1);
  if (!last) return null;
  return (
    <div className="flex flex-wrap items-center gap-x-4 phone:gap-x-2 gap-y-1 cramped:hidden">
      <Die seat={actor} roll={last.roll} />
      {target !== null && last.targetRoll !== null && <Die seat={target} roll={last.targetRoll} />}
      {rolls.length > 1 && (
        <span className="text-soft">after {counted(rolls.length - 1, "tie")}</span>
      )}
    </div>
  );
}

function Die({ seat, roll }: { seat: Seat; roll: number }): ReactNode {
  return (
    <span className="flex max-w-36 items-center gap-2 phone:not-only:max-w-23 phone:gap-1">
      <svg
        role="img"
        aria-label={`Rolled ${roll}`}
        viewBox="0 0 40 40"
        className="size-11 phone:size-9 shrink-0 rounded-lg border border-soft/50 bg-[#fff] fill-[#23201b] shadow-card transition duration-500 ease-out starting:-translate-x-10 starting:-rotate-270 starting:opacity-0"
      >
        {SPOTS[roll - 1]?.map((cell) => (
          <circle
            key={cell}
            cx={10 + (cell % 3) * 10}
            cy={10 + Math.floor(cell / 3) * 10}
            r="3.6"
          />
        ))}
      </svg>
      <SeatName seat={seat} />
    </span>
  );
}
