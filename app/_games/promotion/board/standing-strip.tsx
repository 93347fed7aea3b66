import clsx from "clsx";
import { EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { SeatName } from "@/app/_ui/table/seats";
import { seatLook } from "@/lib/charts/looks";
import { SeatMarker } from "@/lib/charts/screen/shapes";
import { counted } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import { TRACKS } from "@/lib/games/promotion/card";
import type { Promotion } from "@/lib/games/promotion/types";
import type { LiveAsk } from "../asks/use-ask";
import { Amount, Count, TRACK_COLOURS } from "../tracks";
import { othersInOrder } from "./places";
import { useSeat } from "./use-seat";

/** Every seat of a phone's table in the order of play, from one's own. */
export function StandingStrip({ ask }: { ask: LiveAsk }): ReactNode {
  const { view, seat: own } = useTable<Promotion>();
  return (
    <ul
      aria-label="Seats"
      data-standing
      className="grid shrink-0 auto-cols-fr grid-flow-col gap-0.75"
    >
      {[own, ...othersInOrder(view, own)].map((seat) => (
        <li key={seat} className="@container/seat min-w-0">
          <SmallSeat seat={seat} ask={ask} />
        </li>
      ))}
    </ul>
  );
}

function SmallSeat({ seat, ask }: { seat: Seat; ask: LiveAsk }): ReactNode {
  const { view, seat: own } = useTable<Promotion>();
  const { name, counts, hidden, handSize, excluded, active, won, role, changes, click } = useSeat(
    seat,
    ask,
  );
  const badge = won ?? role ?? (active ? "Turn" : excluded && "Out");
  return (
    <div
      role="group"
      aria-label={name}
      aria-current={active || undefined}
      style={{ borderTopColor: seatLook(seat).colour }}
      className={clsx(
        "relative flex flex-col items-center overflow-hidden rounded-lg border border-t-3 text-[11px] leading-4 @min-[4.5rem]/seat:text-xs",
        excluded ? "bg-well" : "bg-card",
      )}
    >
      <span className="flex max-w-full items-center gap-0.5 px-0.5 pt-0.5 font-semibold">
        {seat === own ? (
          <>
            <SeatMarker seat={seat} />
            You
          </>
        ) : (
          <SeatName
            seat={seat}
            className="gap-0.5! @max-[4.5rem]/seat:[&>[aria-label=bot]]:hidden"
          />
        )}
        {hidden && <EyeOff role="img" aria-label="counts hidden" className="size-3 shrink-0" />}
      </span>
      <span className="flex gap-[0.2em] text-[1.15em] leading-5 @min-[4.5rem]/seat:gap-1.5">
        {TRACKS.map((track) => {
          const count = counts?.[track];
          return (
            <span
              key={`${track}-${count}`}
              className={clsx(
                "animate-pop",
                count !== undefined &&
                  count >= view.options.goal && ["underline", TRACK_COLOURS[track]],
              )}
            >
              <Count track={track}>{count ?? "?"}</Count>
            </span>
          );
        })}
      </span>
      <span
        className={clsx(
          "flex w-full justify-center gap-0.5 text-[10px] whitespace-nowrap",
          badge ? "font-semibold text-card" : "text-soft",
          badge && (won ? "bg-status" : role ? "bg-ink" : active ? "bg-accent" : "bg-soft"),
        )}
      >
        {badge ||
          (changes.length === 0
            ? counted(handSize, "card")
            : changes.map(({ track, amount, moved }) => (
                <Count key={track} track={track}>
                  <Amount amount={moved ?? amount} />
                </Count>
              )))}
      </span>
      {click && (
        <button
          type="button"
          aria-label={click.label}
          aria-pressed={click.picks ? role !== null : undefined}
          onClick={click.run}
          className={clsx(
            "absolute inset-0 rounded-md -outline-offset-2",
            click.picks && ["border-2 border-accent", !role && "border-dashed"],
          )}
        />
      )}
    </div>
  );
}
