import clsx from "clsx";
import { Eye, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { cardName } from "@/lib/games/office-gossip/cards";
import type { OfficeGossip } from "@/lib/games/office-gossip/types";
import type { RoundView } from "@/lib/games/office-gossip/view";
import { CardBack } from "./card-face";
import { aimOf, ROLE_TITLES, Stack } from "./role";
import type { Hand } from "./use-hand";

/** One's own role and cards. Closed, it looks the same for the gossip as for a manager. */
export function Pocket({ hand, round }: { hand: Hand; round: RoundView }): ReactNode {
  const { view, seat } = useTable<OfficeGossip>();
  const { secret, pick } = hand;
  const whispered = round.whispers.find((whisper) => whisper.seat === seat);
  const asked = view.phase === "whisper" && view.waiting.includes(seat);
  return (
    <section
      aria-label="Your role and cards"
      className={clsx(
        "flex shrink-0 items-center gap-x-5 gap-y-2 px-1 @max-4xl:flex-col @4xl:h-26",
        // Scrolls it into view on a phone, where it would otherwise be off the screen just when it
        // is needed.
        view.phase === "whisper" && "@max-4xl:order-first",
      )}
    >
      <Button
        tone={asked && !secret ? "primary" : "plain"}
        shortcut="Space"
        className="w-48"
        onClick={hand.toggle}
      >
        {secret ? <EyeOff /> : <Eye />}
        {secret ? "Hide my cards" : "Show my cards"}
      </Button>
      {secret ? (
        <>
          <div className="flex flex-wrap justify-center gap-2 pt-2 text-[11px] @4xl:shrink-0">
            {secret.kinds.map((card, index) => (
              <button
                key={card}
                type="button"
                disabled={!pick}
                aria-label={cardName(card)}
                aria-pressed={secret.picked === card}
                aria-keyshortcuts={`${index + 1}`}
                onClick={() => pick?.(card)}
                className={clsx(
                  "relative animate-flip rounded-[0.6em] transition enabled:hover:-translate-y-1",
                  secret.picked === card &&
                    "-translate-y-1 ring-3 ring-accent ring-offset-2 ring-offset-paper",
                )}
              >
                <Stack card={card} hand={secret.cards} />
                {pick && (
                  <kbd className="absolute -top-1.5 -left-1 rounded border bg-well px-1 font-sans text-[10px] max-md:hidden">
                    {index + 1}
                  </kbd>
                )}
              </button>
            ))}
          </div>
          <p className="max-w-md text-[13px] leading-snug text-soft">
            <strong className="text-ink">
              {`${ROLE_TITLES[secret.role]}${whispered ? `, and whispered ${cardName(whispered.card)}` : ""}. `}
            </strong>
            <span>{aimOf(secret.role, view.seats.length)}</span>
          </p>
        </>
      ) : (
        <>
          <div aria-hidden className="flex pt-2 pl-11 text-[11px]">
            {Array.from({ length: hand.size }, (_, index) => (
              <span key={index} className="-ml-11">
                <CardBack />
              </span>
            ))}
          </div>
          <p className="text-[13px] text-soft">Your role and cards stay hidden from neighbours.</p>
        </>
      )}
    </section>
  );
}
