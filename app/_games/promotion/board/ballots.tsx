import clsx from "clsx";
import { Check, Ellipsis, ThumbsDown, ThumbsUp } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { SeatName } from "@/app/_ui/table/seats";
import type { Seat } from "@/lib/engine/seat";
import type { Vote } from "@/lib/games/promotion/moves";
import type { Promotion } from "@/lib/games/promotion/types";
import type { Tally } from "@/lib/games/promotion/view";

const FACES = {
  awaited: {
    Icon: Ellipsis,
    label: "Yet to vote",
    look: "border-2 border-dashed border-soft/60 text-soft",
  },
  sealed: { Icon: Check, label: "Has voted", look: "animate-pop bg-soft text-card" },
  up: { Icon: ThumbsUp, label: "Up", look: "animate-flip bg-good text-card" },
  down: { Icon: ThumbsDown, label: "Down", look: "animate-flip bg-bad text-card" },
};

interface Ballot {
  /** Null when ballots are anonymous. */
  seat: Seat | null;
  vote: keyof typeof FACES;
}

/** The vote in progress, sealed but for one's own ballot; then all of it, turned over together. */
export function Ballots({ tally }: { tally: Tally | null }): ReactNode {
  const { view, seat: own } = useTable<Promotion>();
  if (tally) {
    const unnamed = (vote: Vote): Ballot[] => Array<Ballot>(tally[vote]).fill({ seat: null, vote });
    const ballots = tally.ballots ?? [...unnamed("up"), ...unnamed("down")];
    return ballots.length > 0 ? <Row key="shown" ballots={ballots} /> : <p>No ballot was cast.</p>;
  }
  if (view.question?.kind !== "vote") return null;
  const { asked, waiting, answer } = view.question;
  const faceOf = (seat: Seat): Ballot["vote"] => {
    if (seat === own && answer?.type === "vote") return answer.vote;
    return waiting?.includes(seat) ? "awaited" : "sealed";
  };
  return <Row key="sealed" sealed ballots={asked.map((seat) => ({ seat, vote: faceOf(seat) }))} />;
}

/** One's own sealed ballot has the colour of the others, which a neighbour would see from afar. */
function Row({ ballots, sealed }: { ballots: Ballot[]; sealed?: boolean }): ReactNode {
  return (
    <ul aria-label="Ballots" className="flex flex-wrap gap-1 phone:flex-nowrap phone:gap-0.5">
      {ballots.map(({ seat, vote }, index) => {
        const { Icon, label, look } = FACES[vote];
        return (
          <li
            key={index}
            className={clsx(
              "flex flex-col items-center gap-0.5 text-[11px]",
              seat !== null &&
                "w-16 phone:w-auto phone:max-w-16 phone:min-w-0 phone:flex-1 phone:text-[10px]",
            )}
          >
            <span
              key={vote}
              role="img"
              aria-label={label}
              className={clsx(
                "grid h-11 w-9 short:h-8 phone:h-8 phone:w-7 cramped:h-6 place-items-center rounded-md",
                sealed && vote !== "awaited" ? FACES.sealed.look : look,
              )}
            >
              <Icon aria-hidden className="size-5" />
            </span>
            {seat !== null && (
              <SeatName seat={seat} className="gap-1! phone:gap-0.5! [&>[role=img]]:hidden" />
            )}
          </li>
        );
      })}
    </ul>
  );
}
