import clsx from "clsx";
import type { ReactNode } from "react";
import { Empty } from "@/app/_ui/controls/scroller";
import { useInSight } from "@/app/_ui/hooks/use-in-sight";
import type { Card } from "@/lib/games/promotion/deck";
import type { LiveAsk } from "./asks/use-ask";
import { CardFace, SQUAT, useCards } from "./cards/card-face";
import { copiesOf } from "./cards/copies";
import { SmallFace } from "./cards/small-face";

/** No card is dimmed or lit for being playable: from afar, that would point out a Challenge. */
export function Hand({ cards, ask }: { cards: Card[]; ask: LiveAsk }): ReactNode {
  const { pickCard, pickedCards } = ask;
  const asked = ask.cards !== undefined;
  const deck = useCards();
  const hand = useInSight(asked);
  return (
    <section
      ref={hand}
      aria-label="Your hand"
      data-hand
      className={clsx(
        "flex shrink-0 justify-center-safe gap-1.5 pt-2 text-[11px] max-lg:-mx-3 max-lg:overflow-x-auto max-lg:px-3 max-lg:pt-3 max-lg:pb-1 lg:min-h-[calc(17em+0.5rem)] short:min-h-[calc(12.5em+0.5rem)] roomy:[zoom:1.25] lg:@max-5xl:has-[>:nth-child(7)]:text-[min(11px,1.09cqw)]",
        "phone:m-0 phone:grid phone:h-23 phone:auto-rows-fr phone:gap-1 phone:overflow-visible phone:p-0",
        cards.length > 8 ? "grid-cols-5" : cards.length > 0 && "grid-cols-4",
      )}
    >
      {cards.length === 0 && (
        <Empty>You hold no cards. You draw one at the start of your turn.</Empty>
      )}
      {copiesOf(cards).map(({ id, card }, index) => {
        const picked = pickedCards.includes(id);
        return (
          <button
            key={id}
            type="button"
            aria-label={deck[card].title}
            aria-describedby={`face-${id}`}
            aria-keyshortcuts={asked ? String(index + 1) : undefined}
            aria-pressed={picked}
            title={pickCard && !asked ? "Offer this card" : undefined}
            disabled={!pickCard}
            onClick={() => pickCard?.(id)}
            className={clsx(
              "relative w-[10em] min-w-0 animate-rise rounded-[0.9em] transition duration-150 max-lg:shrink-0 lg:w-[12em] phone:w-auto phone:translate-none!",
              picked
                ? "-translate-y-2 shadow-lifted ring-3 ring-accent"
                : "enabled:hover:-translate-y-1",
            )}
          >
            <span id={`face-${id}`} className="phone:hidden">
              <CardFace card={card} className={SQUAT} />
            </span>
            <span aria-hidden className="absolute inset-0 hidden phone:block">
              <SmallFace card={card} />
            </span>
            {asked && (
              <kbd
                aria-hidden
                className="absolute top-1.5 left-1.5 rounded bg-[#0004] px-1 font-sans font-semibold text-[#fff] max-lg:hidden"
              >
                {index + 1}
              </kbd>
            )}
          </button>
        );
      })}
    </section>
  );
}
