import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { usePhone } from "@/app/_table/phone/use-phone";
import type { Promotion } from "@/lib/games/promotion/types";
import type { LiveAsk } from "../asks/use-ask";
import { Goal, HideCounts, Piles } from "./corners";
import { Middle } from "./middle";
import { seatsBySide, type Side } from "./places";
import { PhoneBoard } from "./phone-board";
import { SeatPlate } from "./seat-plate";
import { Speech } from "./speech";

const SIDES: [Side, string][] = [
  ["left", "col-start-1 row-start-2 flex-col-reverse"],
  ["top", "col-start-2 row-start-1"],
  ["right", "col-start-3 row-start-2 flex-col"],
  ["bottom", "col-start-2 row-start-3"],
];

/** Where a seat's speech goes, so that it covers neither the middle nor another seat. */
function speechPlace(side: Side, index: number, seatsOnSide: number): string {
  if (side === "top")
    return index < seatsOnSide - 1
      ? "top-0 right-full mr-2 max-w-45"
      : "top-0 left-full ml-2 max-w-45";
  const upper = seatsOnSide > 1 && index === (side === "left" ? 1 : 0);
  return upper ? "bottom-full left-0 mb-3 max-w-full" : "top-full left-0 mt-3 max-w-full";
}

export function Board({ ask }: { ask: LiveAsk }): ReactNode {
  return usePhone() ? <PhoneBoard ask={ask} /> : <RoundTable ask={ask} />;
}

/** Seats round a table; in a zoomed window, in rows. */
function RoundTable({ ask }: { ask: LiveAsk }): ReactNode {
  const { view, seat: own } = useTable<Promotion>();
  const seats = seatsBySide(view, own);
  return (
    <div className="relative z-10 grid min-h-0 flex-1 grid-cols-2 gap-2 @3xl:grid-cols-[auto_minmax(0,1fr)_auto] @3xl:grid-rows-[auto_minmax(0,1fr)_auto] @3xl:gap-x-4 @3xl:gap-y-1 @3xl:px-1.5 @3xl:pt-3 @3xl:pb-1.5 roomy:[zoom:1.25] phone:invisible">
      <div className="absolute inset-x-24 top-12 bottom-11 -z-10 rounded-full border-6 border-status/20 bg-accent/10 bg-clip-padding shadow-[inset_0_2px_24px_rgb(20_60_50/0.14)] @max-3xl:hidden" />
      <div className="col-span-2 flex flex-wrap items-center justify-between @3xl:col-span-3 @3xl:col-start-1 @3xl:row-start-1 @3xl:items-start">
        <Goal />
        <Piles size="small" />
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
            {seats[side].map((seat, index, { length }) => (
              <SeatPlate key={seat} seat={seat} ask={ask}>
                <Speech
                  seat={seat}
                  className={`absolute w-max @max-3xl:hidden ${speechPlace(side, index, length)}`}
                />
              </SeatPlate>
            ))}
          </div>
        ))}
      </section>
      <div className="relative col-span-2 flex flex-col items-center gap-2 max-lg:min-h-40 justify-center @max-3xl:overflow-x-clip @max-3xl:rounded-2xl @max-3xl:bg-accent/10 @max-3xl:p-3 @3xl:col-span-1 @3xl:col-start-2 @3xl:row-start-2">
        <Middle />
        <Speech className="@3xl:hidden" />
      </div>
      <div className="self-end @3xl:col-start-1 @3xl:row-start-3">
        <HideCounts />
      </div>
    </div>
  );
}
