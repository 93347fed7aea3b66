import clsx from "clsx";
import { Check, Cookie, Hand, Pointer, ShieldCheck, TrendingDown } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { plainText, SeatName, useTableNames, YouMark } from "@/app/_ui/table/seats";
import { counted, who } from "@/lib/engine/phrase";
import { JOBS } from "@/lib/games/office-gossip/jobs";
import { pointingAt, targetOf } from "@/lib/games/office-gossip/pointers";
import type { OfficeGossip } from "@/lib/games/office-gossip/types";
import type { RoundView, SeatView } from "@/lib/games/office-gossip/view";

interface BadgeProps {
  player: SeatView;
  round: RoundView;
  /** Null when the reader cannot point at this player. */
  onPoint: (() => void) | null;
}

/** One player, as an office name badge. */
export function Badge({ player, round, onPoint }: BadgeProps): ReactNode {
  const { view, seat: me } = useTable<OfficeGossip>();
  const names = useTableNames();
  const { seat, standing } = player;
  const hands = view.phase === "point" ? pointingAt(round.pointers, seat).length : 0;
  const chosen = view.phase === "point" && targetOf(round.pointers, me) === seat;
  const spotlit = view.tie
    ? view.tie.tied.includes(seat)
    : (round.scapegoat?.seat ?? round.majority) === seat;
  const activity = `activity-${seat}`;

  const className = clsx(
    "relative flex h-(--badge-height) w-full flex-col items-center justify-center gap-0.5 rounded-xl border px-1.5 transition",
    "phone:h-11 phone:gap-0 phone:rounded-lg phone:px-0.5 phone:text-[11px] phone:@sm:text-xs phone:[&_[aria-label=bot]]:hidden phone:[&_span]:gap-0.5",
    seat === me && "phone:border-b-3 phone:border-b-accent",
    standing === "demoted" ? "border-dashed border-soft/60" : "shadow-card",
    spotlit ? "border-status bg-call" : standing !== "demoted" && "bg-card",
    standing !== "candidate" && "pt-1.5 phone:pt-1",
    chosen && "ring-3 ring-accent phone:ring-2",
    onPoint && "border-soft/60 hover:-translate-y-0.5 hover:border-accent hover:shadow-lifted",
  );
  const face = (
    <>
      <span className="flex max-w-full items-center gap-1 font-semibold">
        <SeatName seat={seat} />
        <span className="flex empty:hidden phone:sr-only">
          <YouMark seat={seat} />
        </span>
      </span>
      <span
        id={activity}
        className="flex h-4 max-w-full items-center gap-1 text-[0.86em] text-soft whitespace-nowrap phone:text-[10px] phone:@max-sm:[&>svg:not([role])]:hidden [&>svg]:size-[1.15em] [&>svg]:shrink-0"
      >
        <Activity player={player} round={round} />
      </span>
      {standing !== "candidate" && <StandingTab player={player} />}
      {hands > 0 && (
        <span
          key={hands}
          role="img"
          aria-label={counted(hands, "hand")}
          className="absolute -top-2.5 -right-1.5 flex animate-pop items-center gap-0.5 rounded-full bg-ink px-2 py-0.5 text-xs font-bold text-card phone:-top-2 phone:-right-0.5 phone:px-1 phone:py-0 phone:text-[11px]"
        >
          <Pointer className="size-3" />
          {hands}
        </span>
      )}
    </>
  );
  if (!onPoint) return <div className={className}>{face}</div>;
  const label = seat === me ? "Volunteer" : plainText(`Point at ${who(seat)}`, names);
  return (
    <button
      type="button"
      aria-label={hands > 0 ? `${label} (${counted(hands, "hand")})` : label}
      aria-describedby={activity}
      aria-pressed={chosen}
      onClick={onPoint}
      className={className}
    >
      {face}
    </button>
  );
}

function Activity({ player, round }: Omit<BadgeProps, "onPoint">): ReactNode {
  const { view, status } = useTable<OfficeGossip>();
  const { phase, waiting } = view;
  const { seat, standing, job, role } = player;
  const target = targetOf(round.pointers, seat);
  if (standing === "demoted") {
    const title = job ? JOBS[job] : "Between jobs";
    return (
      <i title={title} className="truncate px-px text-[0.92em]">
        {title}
      </i>
    );
  }
  if (phase === "tie") return <span>{role === "gossip" ? "The gossip" : "Manager"}</span>;
  if (phase === "whisper") {
    if (waiting.includes(seat))
      return <span>{status === "stopped" ? "No card" : "Choosing…"}</span>;
    return (
      <>
        <Check className="text-good" />
        <span>Whispered</span>
      </>
    );
  }
  if (phase !== "point" && round.scapegoat?.seat === seat) return <span>Scapegoat</span>;
  if (target === null) return <span>{phase === "point" ? "Undecided" : "No hand up"}</span>;
  return target === seat ? (
    <>
      <Hand />
      <span className="text-ink">Volunteers</span>
    </>
  ) : (
    <>
      <Pointer role="img" aria-label="points at" className="rotate-90" />
      <SeatName seat={target} className="text-ink" />
    </>
  );
}

function StandingTab({ player: { standing, points } }: { player: SeatView }): ReactNode {
  const safe = standing === "safe";
  return (
    <span
      className={clsx(
        "absolute -top-2.5 flex animate-pop items-center gap-1 rounded-full px-2 text-[11px] leading-4.5 font-semibold text-card [&>svg]:size-3 phone:-top-2 phone:left-0 phone:px-1 phone:leading-3.5",
        safe ? "bg-good" : "bg-bad",
      )}
    >
      {safe ? <ShieldCheck /> : <TrendingDown />}
      <span>
        <span className="phone:sr-only">{`${safe ? "Safe" : "Demoted"} · `}</span>
        {points}
      </span>
      <Cookie role="img" aria-label="Brownie Points" className="phone:sr-only" />
    </span>
  );
}
