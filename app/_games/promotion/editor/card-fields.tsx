import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { useEditing } from "@/app/_editor/editing";
import { Field } from "@/app/_editor/parts";
import type { Draft } from "@/lib/games/promotion/authoring/draft";
import type { Card } from "@/lib/games/promotion/deck";
import { standardDeck } from "@/lib/games/promotion/standard-deck";
import { CardFace, useCards } from "../cards/card-face";

/** One card as players will see it, beside what can be changed of it. */
export function CardFields({ card }: { card: Card }): ReactNode {
  const typed = useEditing<Draft>().draft.cards[card];
  const isLeftOut = useCards()[card].copies === 0;
  const standard = standardDeck.cards[card];
  const field = (key: keyof typeof typed, label: string): ComponentProps<typeof Field> => ({
    label,
    name: `${standard.title}: ${label}`,
    path: `cards.${card}.${key}`,
    value: typed[key],
  });
  return (
    <li className="grid gap-4 py-4 sm:grid-cols-[auto_minmax(0,1fr)]">
      <div className={clsx("w-[11em] text-[13px] max-sm:mx-auto", isLeftOut && "grayscale")}>
        <CardFace card={card} />
      </div>
      <div className="grid grid-cols-[minmax(0,1fr)_7rem] content-start gap-3">
        <Field
          {...field("title", "Name")}
          hint={typed.title === standard.title ? undefined : `In place of ${standard.title}.`}
        />
        <Field
          {...field("copies", "Copies")}
          kind="number"
          hint={isLeftOut ? "Left out." : undefined}
        />
        <Field {...field("story", "Story")} className="col-span-2" />
        {standard.performance && (
          <Field
            {...field("performance", "What to perform")}
            hint="Asked of its player, if you launch with “Perform before the vote”."
            className="col-span-2"
          />
        )}
      </div>
    </li>
  );
}
