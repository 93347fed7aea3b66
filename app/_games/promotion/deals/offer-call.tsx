import type { ReactNode } from "react";
import type { Offer } from "@/lib/games/promotion/events";
import { OpenOffer } from "./open-offer";

interface OfferCallProps {
  /** Those that wait for this seat's answer, oldest first. */
  offers: Offer[];
  onCounter: (offer: Offer) => void;
}

/** The oldest offer that waits for an answer shows beside the board, whichever tab is in front. */
export function OfferCall({ offers: [offer, ...rest], onCounter }: OfferCallProps): ReactNode {
  if (!offer) return null;
  return (
    <section aria-label="An offer for you" data-offer data-needed className="shrink-0">
      <h2 className="sr-only">An offer for you</h2>
      <OpenOffer key={offer.id} offer={offer} more={rest.length} onCounter={onCounter} />
    </section>
  );
}
