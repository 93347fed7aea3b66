import clsx from "clsx";
import { Coffee, EyeOff, Handshake, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { SeatName, YouMark } from "@/app/_ui/table/seats";
import { seatLook } from "@/lib/charts/looks";
import { counted } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import { TRACKS } from "@/lib/games/promotion/card";
import type { Promotion } from "@/lib/games/promotion/types";
import { titlesOf } from "@/lib/games/promotion/wording/wording";
import type { LiveAsk } from "../asks/use-ask";
import { Amount, Count } from "../tracks";
import { Pips } from "./pips";
import { othersInOrder, SEAT_KEYS } from "./places";
import { useSeat } from "./use-seat";

const BADGE =
  "z-1 flex animate-pop items-center gap-1 rounded-full px-2 text-[11px] leading-[18px] font-semibold whitespace-nowrap [&>svg]:size-3";

interface SeatPlateProps {
  seat: Seat;
  ask: LiveAsk;
  children: ReactNode;
}

export function SeatPlate({ seat, ask, children }: SeatPlateProps): ReactNode {
  const { view, content: cards, seat: own } = useTable<Promotion>();
  const { name, counts, hidden, handSize, excluded, active, won, role, changes, shown, click } =
    useSeat(seat, ask);
  const { play } = view;
  const key = SEAT_KEYS.charAt(othersInOrder(view, own).indexOf(seat));

  return (
    <div
      role="group"
      aria-label={name}
      aria-current={active || undefined}
      style={{ borderTopColor: seatLook(seat).colour }}
      className={clsx(
        "relative rounded-xl border border-t-3 px-2.5 pt-2 pb-2.5 short:pt-1.5 short:pb-2 shadow-card transition @3xl:w-52",
        excluded ? "bg-well" : "bg-card",
        active && "ring-3 ring-accent",
        won && "ring-3 ring-status",
      )}
    >
      <div className="mb-0.5 flex items-center gap-1.5 text-sm font-semibold">
        <SeatName seat={seat} />
        <YouMark seat={seat} />
        <span className="ml-auto flex shrink-0 items-center gap-1.5 text-soft">
          {hidden && <EyeOff role="img" aria-label="counts hidden" className="size-3.5" />}
          <span
            role="img"
            aria-label={`${counted(handSize, "card")} in hand`}
            title={`${counted(handSize, "card")} in hand`}
            className="mr-0.5 w-4 rounded-[3px] border border-soft bg-card text-center text-[11px] leading-[18px] text-ink shadow-[2px_-1px_0_var(--color-line)]"
          >
            {handSize}
          </span>
        </span>
      </div>
      <div className="grid grid-cols-[fit-content(45%)_minmax(0,1fr)_auto] gap-x-1">
        {TRACKS.map((track) => (
          <Pips
            key={track}
            track={track}
            count={counts?.[track] ?? null}
            goal={view.options.goal}
            moved={changes.find((change) => change.track === track)?.moved ?? 0}
          />
        ))}
      </div>
      {shown.length > 0 && (
        <p className="animate-rise truncate text-[11px] text-soft">
          Showed <span className="font-semibold text-ink">{titlesOf(shown, cards)}</span>
        </p>
      )}

      <div className="absolute inset-x-2 -top-3 flex gap-1">
        {active && (
          <span className={clsx(BADGE, "bg-accent text-on-accent")}>
            {seat === own ? "Your turn" : "Their turn"}
          </span>
        )}
        {won && (
          <span className={clsx(BADGE, "bg-status text-card")}>
            <Trophy aria-hidden />
            {won}
          </span>
        )}
        {excluded && (
          <span className={clsx(BADGE, "bg-soft text-card")}>
            <Coffee aria-hidden />
            Sitting out
          </span>
        )}
        {role && <span className={clsx(BADGE, "ml-auto bg-ink text-card")}>{role}</span>}
      </div>
      {play && changes.length > 0 && (
        <p key={play.turn} className={clsx(BADGE, "absolute right-9 -bottom-3 border bg-card")}>
          {changes.map(({ track, amount, moved }) => (
            <Count key={track} track={track}>
              <Amount amount={moved ?? amount} />
            </Count>
          ))}
          <span className="font-medium text-soft">{cards[play.card].title}</span>
        </p>
      )}

      {children}
      {click && !click.picks && (
        <button
          type="button"
          aria-label={click.label}
          title={shown.length > 0 ? `Showed ${titlesOf(shown, cards)}` : name}
          onClick={click.run}
          className="group absolute -inset-px rounded-xl transition hover:bg-accent/5"
        >
          <span
            className={clsx(
              BADGE,
              "invisible absolute -bottom-2.5 left-2 bg-accent text-on-accent group-hover:visible group-focus-visible:visible",
            )}
          >
            <Handshake aria-hidden />
            Deal
          </span>
        </button>
      )}
      {click?.picks && (
        <button
          type="button"
          aria-label={click.label}
          aria-pressed={Boolean(role)}
          aria-keyshortcuts={key}
          onClick={click.run}
          className={clsx(
            "absolute -inset-1.5 @max-3xl:-inset-1 rounded-2xl border-2 border-accent transition hover:bg-accent/10",
            !role && "border-dashed",
          )}
        >
          <kbd
            aria-hidden
            className="absolute -bottom-2.5 left-3 rounded bg-accent px-1.5 font-sans text-xs leading-[18px] font-semibold text-on-accent max-md:hidden"
          >
            {key}
          </kbd>
        </button>
      )}
    </div>
  );
}
