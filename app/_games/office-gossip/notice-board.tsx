import clsx from "clsx";
import type { ReactNode } from "react";
import { gossipsCardsLeft, slanderDealt } from "@/lib/games/office-gossip/cards";
import type { View } from "@/lib/games/office-gossip/view";
import { CardChip } from "./card-face";

/** How near the gossip is to winning. */
export function Demotions({ view: { seats } }: { view: View }): ReactNode {
  const demoted = seats.filter(({ standing }) => standing === "demoted").length;
  const needed = slanderDealt(seats.length);
  return (
    <p className="flex items-center gap-[0.5em]">
      <span aria-hidden className="flex gap-[0.2em]">
        {Array.from({ length: needed }, (_, index) => (
          <span
            key={index}
            className={clsx(
              "size-[0.8em] rounded-full border-[0.14em] border-bad",
              index < demoted && "animate-pop bg-bad",
            )}
          />
        ))}
      </span>
      <span>{`${demoted} of ${needed} demoted`}</span>
    </p>
  );
}

/** What anyone could work out by counting, counted for them. */
export function NoticeBoard({ view }: { view: View }): ReactNode {
  // A pile that is still being turned over is left out, so as not to spoil it.
  const piles = view.rounds.flatMap(({ pile, verdict }) => (pile && verdict ? [pile] : []));
  const { slander, noComment } = gossipsCardsLeft(view.seats.length, piles);
  return (
    <div
      data-needed
      className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1 px-1 text-sm font-medium phone:gap-x-1 phone:text-[11px]"
    >
      <Demotions view={view} />
      <p className="flex flex-wrap items-center gap-x-1.5">
        <span className="mr-1 font-normal text-soft phone:sr-only">The gossip still holds</span>
        <span aria-hidden className="hidden font-normal text-soft phone:inline">
          Gossip holds
        </span>
        <span className="flex items-center gap-1.5 phone:gap-1">
          <CardChip card="slander" />
          <span className="mr-2 phone:mr-0.5">
            {slander}
            <span className="phone:hidden"> Slander</span>
          </span>
          <CardChip card="no-comment" />
          <span>
            {noComment}
            <span className="phone:hidden"> No Comment</span>
          </span>
        </span>
      </p>
    </div>
  );
}
