import clsx from "clsx";
import type { ReactNode } from "react";
import { CARDS, type Books, type Card } from "@/lib/games/cook-the-books/pieces";
import { CARD_LOOKS, CARDS_TURN_MS, STAMP_MS, VERDICT_LOOKS } from "./looks";
import paper from "./paper.module.css";
import { Stamp } from "./stamp";

/** Everything is sized in ems, so a smaller table, with more of its page free, gets larger cards. */
function scaleFor(seatCount: number): string {
  if (seatCount === 2) return "text-sm lg:text-2xl phone:text-xs";
  return seatCount <= 6
    ? "text-xs sm:text-[15px] phone:text-[9px]"
    : "text-[9px] sm:text-[11px] phone:text-[8px]";
}

interface OpenedBooksProps {
  heading: ReactNode;
  books: Books;
  seatCount: number;
}

/** One company's cards turn over one by one, any Audit last. Then the stamp comes down. */
export function OpenedBooks({ heading, books, seatCount }: OpenedBooksProps): ReactNode {
  const cards = CARDS.flatMap((card) => Array<Card>(books.cards[card]).fill(card));
  const { ink, stamp, small } = VERDICT_LOOKS[books.verdict];
  return (
    <div
      className={clsx(
        "flex w-full min-w-0 items-center justify-evenly gap-3 phone:justify-between",
        scaleFor(seatCount),
      )}
    >
      <div className="min-w-0">
        <h3 className="eyebrow mb-1 phone:mb-0.5 phone:text-[10px]">{heading}</h3>
        {cards.length === 0 && (
          <p className="py-5 text-sm phone:py-3 text-soft">None were played.</p>
        )}
        <ul className="flex gap-[0.35em]">
          {cards.map((card, index) => {
            const { Icon, ink: cardInk, short } = CARD_LOOKS[card];
            return (
              <li
                key={index}
                className={clsx(
                  paper.cardBack,
                  "h-[6em] w-[4.3em] min-w-0 rounded-[0.5em] shadow-card phone:h-[5.2em]",
                )}
              >
                <span
                  style={{ animationDelay: `${(CARDS_TURN_MS * (index + 1)) / cards.length}ms` }}
                  className={clsx(
                    "flex size-full animate-flip flex-col items-center justify-center gap-[0.4em] rounded-[inherit] border-2 border-current bg-card font-semibold phone:text-[max(1em,9px)]",
                    cardInk,
                  )}
                >
                  <Icon className="size-[1.9em]" />
                  {short}
                </span>
              </li>
            );
          })}
        </ul>
      </div>
      <Stamp
        text={stamp}
        small={books.verdict === "caught" && books.catches > 1 ? "Second time" : small}
        delayMs={STAMP_MS}
        className={clsx(ink, "text-[2em] phone:text-[17px]")}
      />
    </div>
  );
}
