import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { usePhone } from "@/app/_table/phone/use-phone";
import { Empty } from "@/app/_ui/controls/scroller";
import type { Offer } from "@/lib/games/promotion/events";
import { HideCounts } from "../board/corners";
import { OfferComposer } from "./offer-composer";
import { OpenOffer } from "./open-offer";
import { PromiseList } from "./promise-list";
import { ShowCards, Showings } from "./show-cards";
import type { OfferDraft } from "./use-offer-draft";

interface DealsProps {
  draft: OfferDraft;
  offers: Offer[];
  /** The offer that shows beside the board. */
  calling: Offer | undefined;
}

/** Open offers come after the composer, so that one that arrives moves nothing in it. */
export default function Deals({ draft, offers, calling }: DealsProps): ReactNode {
  const { status, pause } = useTable();
  // A phone's sheet lies over that offer, and so repeats it.
  const phone = usePhone();
  if (status !== "playing")
    return (
      <div className="flex flex-col gap-2">
        <Empty>The game is over, and so is the trading.</Empty>
        <PromiseList />
      </div>
    );
  return (
    <fieldset disabled={pause !== null} className="flex min-h-full min-w-0 flex-col gap-2">
      <OfferComposer draft={draft} />
      {offers
        .filter((offer) => phone || offer !== calling)
        .map((offer) => (
          <OpenOffer key={offer.id} offer={offer} onCounter={draft.counter} />
        ))}
      <PromiseList pinned={!draft.begun} />
      <section aria-label="Hide or show" className="mt-auto flex flex-col gap-2 border-t pt-2">
        <Showings />
        <div className="flex flex-wrap gap-1.5">
          <ShowCards />
          <HideCounts />
        </div>
      </section>
    </fieldset>
  );
}
