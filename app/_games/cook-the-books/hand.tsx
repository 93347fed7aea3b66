import clsx from "clsx";
import type { ReactNode } from "react";
import { useInSight } from "@/app/_ui/hooks/use-in-sight";
import { CARDS, type Card } from "@/lib/games/cook-the-books/pieces";
import { CARD_TITLES } from "@/lib/games/cook-the-books/wording";
import { CARD_LOOKS } from "./looks";

const FACES: Record<Card, { story: string; effect: string; condition: string }> = {
  "play-fair": { story: "It all adds up.", effect: "No point", condition: "and no risk" },
  cook: { story: "Who reads footnotes?", effect: "+1 point", condition: "unless audited" },
  audit: { story: "Just a few questions.", effect: "Catches a Cook", condition: "auditors only" },
};

interface HandProps {
  picked: Card | null;
  /** Null while no card is asked for. */
  onPick: ((card: Card) => void) | null;
}

/** The same three cards at every seat, whatever its job, so that a neighbour learns nothing. */
export function Hand({ picked, onPick }: HandProps): ReactNode {
  const hand = useInSight<HTMLDivElement>(onPick !== null);
  return (
    <div
      ref={hand}
      role="group"
      aria-label="Your cards"
      className="grid grid-cols-3 gap-2 phone:gap-1"
    >
      {CARDS.map((card, index) => {
        const { Icon, ink } = CARD_LOOKS[card];
        const { story, effect, condition } = FACES[card];
        return (
          <button
            key={card}
            type="button"
            disabled={!onPick}
            aria-pressed={picked === card}
            aria-keyshortcuts={String(index + 1)}
            onClick={() => onPick?.(card)}
            className={clsx(
              "panel relative flex flex-col items-center justify-between gap-1 px-1.5 py-2 text-center transition enabled:hover:shadow-lifted disabled:opacity-65 disabled:shadow-none phone:gap-0.5 phone:rounded-lg phone:px-0 phone:py-1",
              picked === card && "border-ink ring-1 ring-ink phone:bg-call",
            )}
          >
            <kbd
              aria-hidden
              className="absolute top-1.5 left-2.5 font-sans text-xs text-soft max-md:hidden phone:hidden"
            >
              {index + 1}
            </kbd>
            <span
              className={clsx(
                "grid size-11 place-items-center rounded-full bg-current/12 phone:size-7",
                ink,
              )}
            >
              <Icon className="size-6 phone:size-4" />
            </span>
            <span className="font-display leading-tight font-semibold phone:text-[11px] phone:tracking-tight">
              {CARD_TITLES[card]}
            </span>
            <span className="text-xs text-soft italic phone:hidden [@media(height<45rem)]:hidden">
              {story}
            </span>
            <span className="rounded-md bg-well px-1.5 py-0.5 text-[11px] leading-tight phone:bg-transparent phone:p-0 phone:text-[10px] phone:text-soft">
              <b className="block font-semibold">{effect}</b> {condition}
            </span>
          </button>
        );
      })}
    </div>
  );
}
