import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { PhoneMiddle } from "@/app/_table/phone/phone-middle";
import { atSeat } from "@/lib/engine/seat";
import type { Promotion } from "@/lib/games/promotion/types";
import type { LiveAsk } from "../asks/use-ask";
import { CardFace } from "../cards/card-face";
import { cardsPicked } from "../cards/copies";
import { Goal } from "./corners";
import { Middle } from "./middle";
import { Speech } from "./speech";
import { StandingStrip } from "./standing-strip";

/** The hand's cards are small, so one that is picked to play or discard shows whole in the middle. */
export function PhoneBoard({ ask }: { ask: LiveAsk }): ReactNode {
  const { view, seat } = useTable<Promotion>();
  const [picked] = cardsPicked(atSeat(view.seats, seat).hand ?? [], ask.pickedCards);
  const choosing = ask.cards !== undefined && view.play?.settled !== false;
  return (
    <>
      <StandingStrip ask={ask} />
      <PhoneMiddle className="items-center bg-accent/10 [container:middle/size]">
        <Goal className="mt-1.5 cramped:hidden" />
        <div className="flex w-full flex-1 items-center justify-center px-2 py-1">
          {picked && choosing ? (
            <div key={picked} className="w-[12em] animate-rise text-[min(13px,(100cqh-2.5rem)/17)]">
              <CardFace card={picked} className="shadow-lifted" />
            </div>
          ) : (
            <Middle />
          )}
        </div>
        {/* An offer quotes its own line. */}
        <Speech className="mx-1 mb-1 shrink-0 in-[main:has([data-offer]_q)]:hidden" />
      </PhoneMiddle>
    </>
  );
}
