import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { Button } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { alphabetical } from "@/lib/engine/phrase";
import type { Card } from "@/lib/games/promotion/deck";
import { PLAYABLE, type Turn } from "@/lib/games/promotion/paper/sheet";
import type { Paper } from "@/lib/games/promotion/paper/types";
import { standardDeck } from "@/lib/games/promotion/standard-deck";
import { withCard } from "./draft";
import type { Keeper } from "./use-keeper";

/** The card on the table has the box's name, whatever this deck calls it. */
const printedOn = (card: Card): string => standardDeck.cards[card].title;

const NO_CARD = { pass: "Passed", skipped: "Sat out" };

export function CardPicker({ keeper: { draft, setDraft } }: { keeper: Keeper }): ReactNode {
  const { content: cards } = useTable<Paper>();
  const [open, setOpen] = useState(false);
  const titleOf = (card: NonNullable<Turn["card"]>): string =>
    card === "pass" || card === "skipped" ? NO_CARD[card] : cards[card].title;

  const choice = (card: Turn["card"], printed?: string): ReactNode => {
    const title = card ? titleOf(card) : "Leave out";
    return (
      <button
        key={card}
        type="button"
        aria-pressed={card === draft.card}
        className={clsx(
          "min-h-11 rounded-lg border px-1 text-[13px] leading-tight font-medium wrap-anywhere",
          card === draft.card ? "border-accent bg-accent/12" : printed ? "bg-card" : "bg-well",
        )}
        onClick={() => {
          setDraft(withCard(draft, card, cards));
          setOpen(false);
        }}
      >
        {title}
        {printed && printed !== title && (
          <span className="block text-[11px] font-normal text-soft">{` ${printed}`}</span>
        )}
      </button>
    );
  };
  return (
    <>
      <Button aria-haspopup="dialog" className="max-w-36" onClick={() => setOpen(true)}>
        <span className="truncate">{draft.card ? titleOf(draft.card) : "Card"}</span>
        <ChevronDown />
      </Button>
      {open && (
        <Dialog title="Which card?" onClose={() => setOpen(false)}>
          <div className="-mx-2 grid grid-cols-3 gap-1">
            {choice("pass")}
            {choice("skipped")}
            {choice(null)}
            {PLAYABLE.toSorted((a, b) => alphabetical(printedOn(a), printedOn(b))).map((card) =>
              choice(card, printedOn(card)),
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
