import clsx from "clsx";
import { Armchair, Check, Mail, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { SeatName, YouMark } from "@/app/_ui/table/seats";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { CookTheBooks } from "@/lib/games/cook-the-books/types";
import { HippieMark } from "../hippie-mark";
import { AFTER_STAMP, JOB_LOOKS } from "../looks";
import paper from "../paper.module.css";
import type { Picker } from "../staff-row";

/** A player, and what they are doing. In a vote it is the button that picks them. */
export function StaffBadge({ seat, picker }: { seat: Seat; picker: Picker | null }): ReactNode {
  const { view, seat: me } = useTable<CookTheBooks>();
  const picked = picker?.picked === seat;
  const className = clsx(
    "flex h-11 w-full flex-col items-center justify-center rounded-md border px-1 text-xs",
    picked ? "border-ink bg-call ring-1 ring-ink" : "bg-card",
    picker && !picked && "border-soft/60 shadow-card",
    seat === me && "border-b-3 border-b-accent",
  );
  const face = (
    <>
      <span className="flex max-w-full items-center gap-0.5 font-semibold [&_[aria-label=bot]]:hidden">
        <SeatName seat={seat} className="gap-0.5!" />
        <span className="sr-only">
          <YouMark seat={seat} />
        </span>
        {atSeat(view.seats, seat).hippie && <HippieMark />}
      </span>
      <span className="flex h-4 items-center gap-1 text-[10px] whitespace-nowrap text-soft [&_svg]:size-3">
        <Activity seat={seat} />
      </span>
    </>
  );
  return (
    <li className="min-w-0">
      {picker ? (
        <button
          type="button"
          aria-pressed={picked}
          className={className}
          onClick={() => picker.pick(seat)}
        >
          {face}
        </button>
      ) : (
        <div className={className}>{face}</div>
      )}
    </li>
  );
}

function Activity({ seat }: { seat: Seat }): ReactNode {
  const { phase, waiting, benched, outcome, dossiers } = useTable<CookTheBooks>().view;
  const said = (icon: ReactNode, words: string): ReactNode => (
    <>
      {icon}
      <span>{words}</span>
    </>
  );
  if (outcome) {
    const { job } = atSeat(dossiers, seat);
    return (
      <span style={AFTER_STAMP} className="flex animate-flip items-center gap-0.5">
        {outcome.winners.includes(seat) && (
          <Trophy role="img" aria-label="won" className="text-status" />
        )}
        <span className={clsx(job === "auditor" && "font-bold text-good uppercase")}>
          {JOB_LOOKS[job].short}
        </span>
      </span>
    );
  }
  if (waiting.includes(seat)) return said(null, phase === "briefing" ? "Reading…" : "Deciding…");
  switch (phase) {
    case "briefing":
      return said(<Check className="text-good" />, "Ready");
    case "voting":
      return said(<Mail />, "Sealed");
    case "acting":
      return benched.includes(seat)
        ? said(<Armchair className="text-ink" />, "Benched")
        : said(
            <span className={clsx(paper.cardBack, "h-3 w-2.5 animate-pop rounded-xs")} />,
            "Played",
          );
    default:
      return null;
  }
}
