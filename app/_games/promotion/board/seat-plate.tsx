import clsx from "clsx";
import { Coffee, EyeOff, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { SeatName, YouMark } from "@/app/_ui/table/seats";
import { seatLook } from "@/lib/charts/looks";
import { counted } from "@/lib/engine/phrase";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { TRACKS } from "@/lib/games/promotion/card";
import type { Promotion } from "@/lib/games/promotion/types";
import { titlesOf } from "@/lib/games/promotion/wording";
import type { Ask } from "../asks/ask";
import { Amount, Count } from "../tracks";
import { Pips } from "./pips";
import { othersInOrder, SEAT_KEYS } from "./places";

const BADGE =
  "z-1 flex animate-pop items-center gap-1 rounded-full px-2 text-[11px] leading-[18px] font-semibold whitespace-nowrap [&>svg]:size-3";

export function SeatPlate({ seat, ask }: { seat: Seat; ask: Ask }): ReactNode {
  const { view, content: cards, seat: own, occupants, status } = useTable<Promotion>();
  const { counts, hidden, handSize, excluded } = atSeat(view.seats, seat);
  const { play, outcome } = view;
  const { name } = atSeat(occupants, seat);
  const active = status === "playing" && view.active === seat;
  const won = outcome?.winners.includes(seat);
  const out = excluded && !outcome;
  const changes = play?.changes.filter((change) => change.seat === seat) ?? [];
  const aim = ask.aim ?? (play?.settled ? null : play);
  const role = aim?.target === seat ? "Target" : aim?.partner === seat && "Partner";
  const shown = view.showings
    .filter((showing) => showing.seat === seat)
    .flatMap((showing) => showing.cards);
  const key = SEAT_KEYS.charAt(othersInOrder(view, own).indexOf(seat));

  return (
    <div
      role="group"
      aria-label={name}
      aria-current={active || undefined}
      style={{ borderTopColor: seatLook(seat).colour }}
      className={clsx(
        "relative rounded-xl border border-t-3 px-2.5 pt-2 pb-2.5 short:pt-1.5 short:pb-2 shadow-card transition @3xl:w-52",
        out ? "bg-well" : "bg-card",
        active && "ring-3 ring-accent",
        won && "ring-3 ring-status",
      )}
    >
      <div className="mb-0.5 flex items-center gap-1.5 text-sm font-semibold">
        <SeatName seat={seat} />
        <YouMark seat={seat} />
        <span className="ml-auto flex shrink-0 items-center gap-1.5 text-soft">
          {hidden && !outcome && (
            <EyeOff role="img" aria-label="counts hidden" className="size-3.5" />
          )}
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
        <p title={titlesOf(shown, cards)} className="animate-rise truncate text-[11px] text-soft">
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
            {outcome?.ending === "bell" ? "Ahead" : "Promoted"}
          </span>
        )}
        {out && (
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

      {ask.seats?.open.includes(seat) && (
        <button
          type="button"
          aria-label={`Pick ${name}`}
          aria-pressed={Boolean(role)}
          aria-keyshortcuts={key}
          onClick={() => ask.seats?.pick(seat)}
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
