"use client";

import clsx from "clsx";
import { Coffee, EyeOff, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useWatchedView } from "@/app/_games/screens";
import { SeatName } from "@/app/_ui/table/seats";
import type { Promotion } from "@/lib/games/promotion/types";
import { Race } from "./race";
import { BothCounts } from "./tracks";
import { WordsContext } from "./words";

const SIGN = "size-[1em] shrink-0";

export default function TableSummary(): ReactNode {
  const view = useWatchedView<Promotion>();
  return (
    <WordsContext value={view.words}>
      <Standing view={view} />
    </WordsContext>
  );
}

function Standing({ view }: { view: Promotion["view"] }): ReactNode {
  const { seats, active, outcome } = view;
  const secrets = seats.some(({ hand }) => hand !== null);
  return (
    <div className="flex gap-[0.5em] @xs/glance:min-h-full @xs/glance:gap-4 @xs/glance:text-[15px] @xs/glance:@max-lg/glance:flex-col">
      <ul
        aria-label="Seats"
        className={clsx(
          "flex min-w-0 flex-auto flex-col justify-around leading-[1.25] @xs/glance:leading-[1.5] @lg/glance:flex-none",
          secrets ? "@lg/glance:w-80" : "@lg/glance:w-48",
        )}
      >
        {seats.map(({ seat, counts, hidden, hand, excluded }) => {
          const playing = !outcome && seat === active;
          const won = outcome?.winners.includes(seat);
          const out = excluded && !outcome;
          const cards = view.handTitles?.[seat - 1]?.join(", ");
          return (
            <li
              key={seat}
              aria-current={playing || undefined}
              className={clsx(
                "rounded-[0.35em] px-[0.35em]",
                playing && "bg-accent/15",
                won && "bg-call",
              )}
            >
              <div
                className={clsx(
                  "flex items-center gap-[0.3em]",
                  (playing || won) && "font-semibold",
                  out && "text-soft",
                )}
              >
                <SeatName seat={seat} />
                {won && <Trophy role="img" aria-label="won" className={SIGN} />}
                {out && <Coffee role="img" aria-label="sitting out" className={SIGN} />}
                {hidden && !outcome && (
                  <EyeOff
                    role="img"
                    aria-label="counts hidden"
                    className={clsx(SIGN, "text-soft")}
                  />
                )}
                <span className="ml-auto flex">
                  <BothCounts counts={counts} />
                </span>
              </div>
              {hand && (
                <p className="pl-[1.4em] text-[0.8em] leading-tight text-soft">
                  {cards || "No cards"}
                </p>
              )}
            </li>
          );
        })}
      </ul>
      <div
        className={clsx(
          "@container/race relative min-w-[22%] flex-[6_1_0] @xs/glance:block @xs/glance:min-h-40",
          secrets && "hidden",
        )}
      >
        <Race view={view} />
      </div>
    </div>
  );
}
