import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import type { Promotion } from "@/lib/games/promotion/types";
import type { Ask } from "../asks/ask";
import { Goal, HideCounts, Piles } from "./corners";
import { Middle } from "./middle";
import { seatsBySide, type Side } from "./places";
import { SeatPlate } from "./seat-plate";

const SIDES: [Side, string][] = [
  ["left", "col-start-1 row-start-2 flex-col-reverse"],
  ["top", "col-start-2 row-start-1"],
  ["right", "col-start-3 row-start-2 flex-col"],
  ["bottom", "col-start-2 row-start-3"],
];

/** Seats round a table; where there is no room for one, in rows. `children` lie on the middle. */
export function Board({ ask, children }: { ask: Ask; children: ReactNode }): ReactNode {
  const { view, seat: own } = useTable<Promotion>();
  const seats = seatsBySide(view, own);
  return (
    <div className="relative z-10 grid min-h-0 flex-1 grid-cols-2 gap-2 @3xl:grid-cols-[auto_minmax(0,1fr)_auto] @3xl:grid-rows-[auto_minmax(0,1fr)_auto] @3xl:gap-x-4 @3xl:gap-y-1 @3xl:px-1.5 @3xl:pt-3 @3xl:pb-1.5 roomy:[zoom:1.25]">
      <div className="absolute inset-x-24 top-12 bottom-11 -z-10 rounded-full border-6 border-status/20 bg-accent/10 bg-clip-padding shadow-[inset_0_2px_24px_rgb(20_60_50/0.14)] @max-3xl:hidden" />
      <div className="col-span-2 flex flex-wrap items-center justify-between @3xl:col-span-3 @3xl:col-start-1 @3xl:row-start-1 @3xl:items-start">
        <Goal />
        <Piles />
      </div>
      <section
        aria-label="Seats"
        className="col-span-2 grid grid-cols-2 gap-x-3 gap-y-3.5 @xl:grid-cols-3 @3xl:contents"
      >
        {SIDES.map(([side, place]) => (
          <div
            key={side}
            className={`contents items-center justify-center gap-6 @3xl:flex ${place}`}
          >
            {seats[side].map((seat) => (
              <SeatPlate key={seat} seat={seat} ask={ask} />
            ))}
          </div>
        ))}
      </section>
      <div className="relative col-span-2 flex flex-col items-center gap-2 max-lg:min-h-40 justify-center @max-3xl:overflow-x-clip @max-3xl:rounded-2xl @max-3xl:bg-accent/10 @max-3xl:p-3 @3xl:col-span-1 @3xl:col-start-2 @3xl:row-start-2">
        <Middle />
        {children}
      </div>
      <div className="self-end @3xl:col-start-1 @3xl:row-start-3">
        <HideCounts />
      </div>
      <div className="self-end justify-self-end @3xl:col-start-3 @3xl:row-start-3"></div>
    </div>
  );
}
