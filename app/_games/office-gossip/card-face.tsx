import clsx from "clsx";
import { Cookie, Ear, Flame, MessageCircleOff, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { cardName, isBrownie, type Card } from "@/lib/games/office-gossip/cards";

function lookOf(card: Card): { Icon: LucideIcon; title: string; colours: string } {
  if (isBrownie(card)) {
    const title = card === 1 ? "Brownie Point" : "Brownie Points";
    return { Icon: Cookie, title, colours: "border-status bg-card text-status" };
  }
  return card === "slander"
    ? { Icon: Flame, title: "Slander", colours: "border-bad bg-bad text-card" }
    : { Icon: MessageCircleOff, title: "No Comment", colours: "bg-card text-soft" };
}

/** Faces and backs are sized in ems, so that a font size scales them. */
const SHAPE =
  "flex h-[var(--card-height,7.6em)] w-[5.8em] flex-col items-center justify-center rounded-[0.6em] border-2";

/** A `discreet` face has no colour that could be read from across the table. */
export function CardFace({ card, discreet }: { card: Card; discreet?: boolean }): ReactNode {
  const { Icon, title, colours } = lookOf(card);
  return (
    <span
      role="img"
      aria-label={cardName(card)}
      className={clsx(
        SHAPE,
        discreet ? "border-soft/50 bg-card" : colours,
        "gap-[0.4em] px-[0.2em] shadow-card",
      )}
    >
      <span className="flex items-center gap-[0.1em] font-display text-[2.1em] leading-none font-bold">
        {isBrownie(card) && <span>{card}</span>}
        <Icon className={isBrownie(card) ? "size-[0.85em]" : "size-[1.05em]"} />
      </span>
      <span className="text-center leading-tight font-semibold phone:text-[max(1em,8.5px)] phone:leading-none phone:tracking-tight">
        {title}
      </span>
    </span>
  );
}

export function CardBack(): ReactNode {
  return (
    <span aria-hidden className={clsx(SHAPE, "border-card bg-accent text-on-accent shadow-card")}>
      <span className="rounded-full border border-current/50 p-[0.55em]">
        <Ear className="size-[1.9em]" />
      </span>
    </span>
  );
}

/** A card in the space of a word. */
export function CardChip({ card }: { card: Card }): ReactNode {
  const { Icon, colours } = lookOf(card);
  return (
    <span
      role="img"
      aria-label={cardName(card)}
      title={cardName(card)}
      className={clsx(
        "inline-flex h-[1.67em] w-[2.3em] shrink-0 items-center justify-center gap-px rounded border text-[0.86em] font-bold",
        colours,
      )}
    >
      {isBrownie(card) && <span>{card}</span>}
      <Icon className="size-[1em]" />
    </span>
  );
}
