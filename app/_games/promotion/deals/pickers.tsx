import clsx from "clsx";
import { X } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { ALL_CARDS, HAND_LIMIT, type Card } from "@/lib/games/promotion/deck";
import { CardChip, useCards } from "../cards/card-face";
import { copiesOf, toggled } from "../cards/copies";

export function Choices({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-xs font-medium text-soft phone:mb-0.5">{legend}</legend>
      <div className="flex flex-wrap gap-1">{children}</div>
    </fieldset>
  );
}

export function Toggle({ on, ...button }: { on: boolean } & ComponentProps<"button">): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={on}
      className={clsx(
        "flex min-h-7 max-w-full min-w-0 items-center gap-1 rounded-lg border px-1.5 text-xs transition phone:min-h-11",
        on ? "border-accent bg-accent/15 ring-1 ring-accent ring-inset" : "hover:border-soft",
      )}
      {...button}
    />
  );
}

interface HandPickerProps {
  hand: Card[];
  picked: string[];
  onChange: (ids: string[]) => void;
}

export function HandPicker({ hand, picked, onChange }: HandPickerProps): ReactNode {
  if (hand.length === 0) return <p className="w-full text-xs text-soft">You hold no cards.</p>;
  return copiesOf(hand).map(({ id, card }) => (
    <Toggle key={id} on={picked.includes(id)} onClick={() => onChange(toggled(picked, id))}>
      <CardChip card={card} />
    </Toggle>
  ));
}

/** Any card may be asked for by name, whether or not the other side holds it. */
export function WishPicker({
  cards,
  onChange,
}: {
  cards: Card[];
  onChange: (cards: Card[]) => void;
}): ReactNode {
  const deck = useCards();
  return (
    <>
      {cards.map((card, index) => (
        <Toggle key={index} on onClick={() => onChange(cards.toSpliced(index, 1))}>
          <CardChip card={card} />
          <X aria-hidden className="size-3" />
        </Toggle>
      ))}
      <select
        aria-label="Ask for a card"
        className="field w-28 grow px-1.5 py-1 text-xs"
        value=""
        disabled={cards.length >= HAND_LIMIT}
        onChange={({ target }) => onChange([...cards, target.value as Card])}
      >
        <option value="">A card…</option>
        {ALL_CARDS.filter((card) => deck[card].copies > 0).map((card) => (
          <option key={card} value={card}>
            {deck[card].title}
          </option>
        ))}
      </select>
    </>
  );
}
