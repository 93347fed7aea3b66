import clsx from "clsx";
import type { ReactNode } from "react";
import { Empty } from "@/app/_ui/controls/scroller";
import { useInSight } from "@/app/_ui/hooks/use-in-sight";
import type { Card } from "@/lib/games/promotion/deck";
import type { LiveAsk } from "./asks/use-ask";
import { CardFace, SQUAT, useCards } from "./cards/card-face";
import { copiesOf } from "./cards/copies";

/** No card is dimmed or lit for being playable: from afar, that would point out a Challenge. */
export function Hand({ cards, ask }: { cards: Card[]; ask: LiveAsk }): ReactNode {
  const { pickCard, pickedCards } = ask;
  const deck = useCards();
  const hand = useInSight(pickCard !== null);
  return (
    <section
      ref={hand}
      aria-label="Your hand"
      className="flex shrink-0 justify-center-safe gap-1.5 pt-2 text-[11px] max-lg:-mx-3 max-lg:overflow-x-auto max-lg:px-3 max-lg:pt-3 max-lg:pb-1 lg:min-h-[calc(17em+0.5rem)] short:min-h-[calc(12.5em+0.5rem)] roomy:[zoom:1.25] lg:@max-5xl:has-[>:nth-child(7)]:text-[min(11px,1.09cqw)]"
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
            aria-keyshortcuts={String(index + 1)}
            aria-pressed={picked}
            disabled={!pickCard}
            onClick={() => pickCard?.(id)}
            className={clsx(
              "relative w-[10em] min-w-0 animate-rise rounded-[0.9em] transition duration-150 max-lg:shrink-0 lg:w-[12em]",
              picked
                ? "-translate-y-2 shadow-lifted ring-3 ring-accent"
                : "enabled:hover:-translate-y-1",
            )}
          >
            <span id={`face-${id}`}>
              <CardFace card={card} className={SQUAT} />
            </span>
            {pickCard && (
              <kbd
                aria-hidden
                className="absolute top-1.5 left-1.5 rounded bg-[#0004] px-1 font-sans font-semibold text-[#fff] max-md:hidden"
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
