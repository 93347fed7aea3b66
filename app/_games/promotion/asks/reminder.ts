import { listOf, who, type Phrase } from "@/lib/engine/phrase";
import type { Prompt } from "@/lib/engine/prompt";
import { atSeat } from "@/lib/engine/seat";
import type { Choice } from "@/lib/games/promotion/moves";
import { termsPhrase } from "@/lib/games/promotion/wording/promises";
import { owedBy, verdictOn } from "@/lib/games/promotion/promises";
import type { View } from "@/lib/games/promotion/view";
import type { Cards } from "@/lib/games/promotion/scenario";

/** The seat's own promises that an answer to this question could keep or break. */
export function reminderOf(view: View, prompt: Prompt<Choice>, cards: Cards): Phrase | undefined {
  const { seat, choices } = prompt;
  if (!view.question) return undefined;
  const { handSize } = atSeat(view.seats, seat);
  const occasion = { cards, kind: view.question.kind, play: view.play, handSize };
  const tested = owedBy(view.promises, seat)
    .filter((promise) =>
      choices.some((choice) => verdictOn(promise, occasion, choice)?.cause === "answer"),
    )
    .map(({ to, terms }) =>
      terms.kind === "vote-against"
        ? `${who(to)} ${termsPhrase(terms, to, cards)}`
        : termsPhrase(terms, to, cards),
    );
  return tested.length > 0 ? `You promised ${listOf(tested)}.` : undefined;
}
