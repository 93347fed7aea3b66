import clsx from "clsx";
import { X } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { ALL_CARDS, HAND_LIMIT, type Card } from "@/lib/games/promotion/deck";
import { CardChip, useCards } from "../cards/card-face";
import { copiesOf, toggled } from "../cards/copies";

export function Choices({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-xs font-medium text-soft">{legend}</legend>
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
        "flex min-h-7 max-w-full items-center gap-1 rounded-lg border px-1.5 text-xs transition",
        on ? "border-accent bg-accent/15 ring-1 ring-accent" : "hover:border-soft",
      )}
      {...button}
    />
  );
}

interface HandPickerProps {
  legend: string;
  hand: Card[];
  picked: string[];
  onChange: (ids: string[]) => void;
}

export function HandPicker({ legend, hand, picked, onChange }: HandPickerProps): ReactNode {
  return (
    <Choices legend={legend}>
      {hand.length === 0 && <p className="text-xs text-soft">You hold no cards.</p>}
      {copiesOf(hand).map(({ id, card }) => (
        <Toggle key={id} on={picked.includes(id)} onClick={() => onChange(toggled(picked, id))}>
          <CardChip card={card} />
        </Toggle>
      ))}
    </Choices>
  );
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
    <Choices legend="You ask for">
      {cards.map((card, index) => (
        <Toggle key={index} on onClick={() => onChange(cards.toSpliced(index, 1))}>
          <CardChip card={card} />
          <X aria-hidden className="size-3" />
        </Toggle>
      ))}
      <select
        aria-label="Ask for a card"
        className="field px-1.5 py-1 text-xs"
        value=""
        disabled={cards.length >= HAND_LIMIT}
        onChange={({ target }) => onChange([...cards, target.value as Card])}
      >
        <option value="">Add a card…</option>
        {ALL_CARDS.filter((card) => deck[card].copies > 0).map((card) => (
          <option key={card} value={card}>
            {deck[card].title}
          </option>
        ))}
      </select>
    </Choices>
  );
}
