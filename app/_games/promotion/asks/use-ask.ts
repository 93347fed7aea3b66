import { useState } from "react";
import { useTable, whatComesNext, type TableHandle } from "@/app/_games/screens";
import type { TurnAlert } from "@/app/_table/ask-bar";
import { useKeys, type KeyHandlers } from "@/app/_ui/hooks/use-keys";
import type { Phrase } from "@/lib/engine/phrase";
import { atSeat } from "@/lib/engine/seat";
import type { Choice, QuestionKind } from "@/lib/games/promotion/moves";
import type { Promotion } from "@/lib/games/promotion/types";
import type { PlayView } from "@/lib/games/promotion/view";
import { titlesOf } from "@/lib/games/promotion/wording";
import { othersInOrder, SEAT_KEYS } from "../board/places";
import { cardsPicked, copiesOf, toggled } from "../cards/copies";
import { EMPTY_DRAFT, type Ask, type Asking, type Draft } from "./ask";
import { discard, perform, pick, trading, turn } from "./own-turn";
import { challenge, counter, disclose, give, join, vote } from "./reactions";
import { reminderOf } from "./reminder";
import type { Cards } from "@/lib/games/promotion/scenario";

const inPlay =
  (ask: (asking: Asking, play: PlayView) => Ask) =>
  (asking: Asking): Ask =>
    asking.table.view.play ? ask(asking, asking.table.view.play) : waiting(asking.table);

const ASKS: Record<QuestionKind, (asking: Asking) => Ask> = {
  discard,
  turn,
  trading,
  perform,
  pick,
  challenge: inPlay(challenge),
  disclose: inPlay(disclose),
  vote: inPlay(vote),
  join: inPlay(join),
  partner: inPlay(join),
  counter: inPlay(counter),
  give: inPlay(give),
};

export interface LiveAsk extends Ask {
  alert: TurnAlert | null;
  /** Of the promises that this question tests. */
  reminder: Phrase | undefined;
  pickedCards: string[];
  /** Null while no card is asked for. */
  pickCard: ((id: string) => void) | null;
}

/** The table's question to this seat, with the answer so far. It also listens for the keys that pick. */
export function useAsk(openDeals: () => void): LiveAsk {
  const table = useTable<Promotion>();
  const { view, content: cards, seat, prompts } = table;
  const kind = table.status === "playing" ? view.question?.kind : undefined;
  const prompt = prompts.find((each) => each.kind === kind);
  const hand = atSeat(view.seats, seat).hand ?? [];

  const [kept, keep] = useState({ prompt: prompt?.id, draft: EMPTY_DRAFT });
  const draft = kept.prompt === prompt?.id ? kept.draft : EMPTY_DRAFT;
  const redraft = (changes: Partial<Draft>): void =>
    keep({ prompt: prompt?.id, draft: { ...draft, ...changes } });

  const ask =
    kind && prompt
      ? ASKS[kind]({
          table,
          cards,
          prompt,
          draft,
          picked: cardsPicked(hand, draft.cards),
          redraft,
          openDeals,
          send(wanted) {
            const choice = prompt.choices.find((each) => isSame(each, wanted));
            return choice ? () => void table.answer(prompt, choice) : null;
          },
        })
      : waiting(table);

  const { cards: most, title, silent, seats } = ask;
  const pickCard = most
    ? (id: string) => redraft({ ...EMPTY_DRAFT, cards: toggled(draft.cards, id).slice(-most) })
    : null;

  const keys: KeyHandlers = {};
  copiesOf(hand).forEach(({ id }, index) => (keys[index + 1] = pickCard && (() => pickCard(id))));
  othersInOrder(view, seat).forEach((other, index) => {
    keys[SEAT_KEYS.charAt(index).toLowerCase()] =
      seats?.open.includes(other) && (() => seats.pick(other));
  });
  useKeys(table.pause ? {} : keys, { picks: true });

  const alert = prompt && title ? { id: prompt.id, title, silent } : null;
  const reminder = prompt && reminderOf(view, prompt, cards);
  return { ...ask, alert, reminder, pickedCards: draft.cards, pickCard };
}

function isSame(a: Choice, b: Choice): boolean {
  const fields = Object.keys(a);
  return JSON.stringify(a, fields) === JSON.stringify(b, fields);
}

function waiting(table: TableHandle<Promotion>): Ask {
  const { view, seat, doing } = table;
  if (view.outcome) return { text: whatComesNext(table), actions: [] };
  const detail = atSeat(view.seats, seat).excluded
    ? "You are sitting out for a round. You may still talk."
    : answerPhrase(view.question?.answer, table.content);
  return { text: doing, detail, actions: [] };
}

function answerPhrase(answer: Choice | null | undefined, cards: Cards): Phrase | undefined {
  switch (answer?.type) {
    case "vote":
      return `You voted ${answer.vote === "up" ? "Up" : "Down"}.`;
    case "join":
      return `You offered to join with ${titlesOf(answer.cards, cards)}.`;
    case "disclose":
      return "You chose to disclose.";
    case "pass":
      return "You passed.";
    default:
      return undefined;
  }
}
