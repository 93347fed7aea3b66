import { Hourglass } from "lucide-react";
import { who, type Phrase } from "@/lib/engine/phrase";
import type { PlayView } from "@/lib/games/promotion/view";
import { aCard, playOf, playPhrase } from "@/lib/games/promotion/wording/wording";
import { passing, reacting, type Ask, type Asking } from "./ask";
import { forecast, winWarning } from "./forecast";

/**
 * The time in which a card can be challenged. It needs no answer, and calls for attention only when
 * the play names this seat or could win.
 */
export function challengeWindow(asking: Asking, play: PlayView): Ask {
  const { table, cards, prompt, draft, send } = asking;
  const { called, holding, answer } = table.view.question ?? {};
  const [challenger] = play.challengers;
  const { title } = cards.challenge;
  const awaited = Boolean((called || holding) && !prompt.optional);

  const [news, question, stakes] =
    challenger === undefined
      ? [playPhrase(play, cards), "Block it?", forecast(play, table.seat, cards)]
      : [
          `${who(challenger)} challenged ${playOf(play, cards)}`,
          "Block that?",
          `Another ${title} lets the card stand.`,
        ];
  function detail(): Phrase {
    if (draft.pressed)
      return `It takes ${aCard(cards.challenge)}. Press Wait, and talk someone else into it.`;
    return answer?.type === "pass" ? "You let it go, but may still change your mind." : stakes;
  }

  return {
    title: awaited ? `${title}?` : undefined,
    silent: !called,
    text: awaited ? `${news}. ${question}` : `${news}.`,
    detail: detail(),
    warning: winWarning(table.view, play, cards),
    actions: [
      // It comes first, so that a second tap on Wait cannot land on a button that spends a card.
      {
        ...passing(asking, challenger === undefined ? "Let it stand" : "Let it go"),
        keyOnly: !awaited,
      },
      {
        label: "Wait",
        key: "H",
        icon: Hourglass,
        hint: "Keep this open longer, to think or talk. Nobody is told who asked.",
        run: send({ type: "hold" }),
      },
      reacting(asking, title, { type: "challenge" }),
    ],
  };
}
