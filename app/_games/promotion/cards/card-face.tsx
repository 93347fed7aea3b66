import clsx from "clsx";
import { use, type ReactNode } from "react";
import type { Card } from "@/lib/games/promotion/deck";
import type { PlayView } from "@/lib/games/promotion/view";
import { TableContext, type TableHandle } from "@/app/_games/screens";
import type { Cards } from "@/lib/games/promotion/scenario";
import type { Promotion } from "@/lib/games/promotion/types";
import { CardsContext } from "../words";
import { EffectFace } from "./effect-face";
import { CARD_ICONS, tintOf } from "./looks";

/** For a card on a screen with little height, where its story gives way. */
export const SQUAT = "max-md:h-[12.5em] short:h-[12.5em] max-md:[&>i]:hidden short:[&>i]:hidden";

interface CardFaceProps {
  card: Card;
  /** The play that this card is, if it lies in the middle. */
  play?: PlayView;
  className?: string;
}

/** As wide as its place, which should be 10 em or more. It may go inside a button. */
export function CardFace({ card, play, className }: CardFaceProps): ReactNode {
  const { title, story, family, effect } = useCards()[card];
  const Icon = CARD_ICONS[card];
  return (
    <span
      style={tintOf(family)}
      className={clsx(
        "flex h-[17em] w-full flex-col rounded-[0.9em] border bg-card p-[0.3em] text-center leading-[1.2] text-ink shadow-card",
        className,
      )}
    >
      <span className="relative flex shrink-0 flex-col items-center gap-[0.2em] overflow-hidden rounded-[0.65em] bg-(--tint) pt-[0.55em] pb-[0.4em] text-[#fff]">
        <Icon
          aria-hidden
          className="absolute -top-[1em] -right-[1.6em] size-[6.5em] rotate-12 opacity-10"
        />
        <Icon aria-hidden strokeWidth={1.6} className="size-[2.3em]" />
        <span
          className={clsx(
            "font-display font-semibold tracking-tight wrap-anywhere",
            title.length > 13 ? "text-[1.05em] leading-none" : "text-[1.3em] leading-[1.2]",
          )}
        >
          {title}
        </span>
      </span>
      <i
        className={clsx(
          "flex min-h-0 flex-1 items-center justify-center overflow-hidden px-[0.2em] text-balance wrap-anywhere text-soft",
          story.length > 60 ? "text-[0.8em]" : "text-[0.93em]",
        )}
      >
        {story}
      </i>
      <span className="mt-auto flex shrink-0 flex-col gap-[0.2em]">
        <EffectFace effect={effect} play={play} />
      </span>
    </span>
  );
}

/** A card's name, for a list or a sentence. */
export function CardChip({ card }: { card: Card }): ReactNode {
  const { title, family } = useCards()[card];
  const Icon = CARD_ICONS[card];
  return (
    <span
      style={tintOf(family)}
      className="inline-flex items-center gap-1 font-medium whitespace-nowrap"
    >
      <Icon
        aria-hidden
        className="size-[1.4em] shrink-0 rounded bg-(--tint) p-[0.2em] text-[#fff]"
      />
      {title}
    </span>
  );
}

export function CardChips({ cards }: { cards: readonly Card[] }): ReactNode {
  return (
    <span className="inline-flex flex-wrap gap-x-2.5 gap-y-1">
      {cards.map((card, index) => (
        <CardChip key={index} card={card} />
      ))}
    </span>
  );
}

/** This table's own deck, or the one that is being edited. */
export function useCards(): Cards {
  const cards = use(CardsContext) ?? (use(TableContext) as TableHandle<Promotion> | null)?.content;
  if (!cards) throw new Error("Away from a table, a card needs a CardsContext.");
  return cards;
}
