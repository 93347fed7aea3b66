import { Megaphone } from "lucide-react";
import { useState } from "react";
import { useTable, whatComesNext, type TableHandle } from "@/app/_games/screens";
import type { TurnAlert } from "@/app/_table/ask-bar";
import { useKeys, type KeyHandlers } from "@/app/_ui/hooks/use-keys";
import type { Phrase } from "@/lib/engine/phrase";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { isVotedOn } from "@/lib/games/promotion/card";
import type { Choice, QuestionKind } from "@/lib/games/promotion/moves";
import type { Promotion } from "@/lib/games/promotion/types";
import type { PlayView } from "@/lib/games/promotion/view";
import { titlesOf } from "@/lib/games/promotion/wording/wording";
import { othersInOrder, SEAT_KEYS } from "../board/places";
import { cardsPicked, copiesOf, toggled } from "../cards/copies";
import type { OfferDraft } from "../deals/use-offer-draft";
import { EMPTY_DRAFT, type Ask, type Asking, type Draft } from "./ask";
import { discard, perform, pick, trading, turn } from "./own-turn";
import { counter, disclose, give, join, vote } from "./reactions";
import { reminderOf } from "./reminder";
import { challengeWindow } from "./window";
import type { Cards } from "@/lib/games/promotion/scenario";

const inPlay =
  (ask: (asking: Asking, play: PlayView) => Ask) =>
  (asking: Asking): Ask =>
    asking.table.view.play
      ? ask(asking, asking.table.view.play)
      : waiting(asking.table, asking.offer);

const ASKS: Record<QuestionKind, (asking: Asking) => Ask> = {
  discard,
  turn,
  trading,
  perform,
  pick,
  challenge: inPlay(challengeWindow),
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
  /** It picks the card where the question asks for one, and otherwise puts it in an offer. */
  pickCard: ((id: string) => void) | null;
  /** Null while a click on a seat cannot start an offer. */
  offerTo: ((seat: Seat) => void) | null;
}

/** The table's question to this seat, with the answer so far. It also listens for the keys that pick. */
export function useAsk(offering: OfferDraft): LiveAsk {
  const table = useTable<Promotion>();
  const { view, content: cards, seat, prompts } = table;
  const kind = table.status === "playing" ? view.question?.kind : undefined;
  const prompt = prompts.find((each) => each.kind === kind);
  const hand = atSeat(view.seats, seat).hand ?? [];

  const [kept, keep] = useState({ prompt: prompt?.id, draft: EMPTY_DRAFT });
  const draft = kept.prompt === prompt?.id ? kept.draft : EMPTY_DRAFT;
  const redraft = (changes: Partial<Draft>): void =>
    keep({ prompt: prompt?.id, draft: { ...draft, ...changes } });

  function offer(to?: Seat): void {
    const withCard = kind === "turn" && draft.cards.length > 0;
    offering.open({ ...(to && { to }), ...(withCard && { give: draft.cards }) });
    if (withCard) redraft(EMPTY_DRAFT);
  }

  const ask =
    kind && prompt
      ? ASKS[kind]({
          table,
          cards,
          prompt,
          draft,
          picked: cardsPicked(hand, draft.cards),
          redraft,
          offer,
          send(wanted) {
            const choice = prompt.choices.find((each) => isSame(each, wanted));
            return choice ? () => void table.answer(prompt, choice) : null;
          },
        })
      : waiting(table, offer);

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

  const playing = table.status === "playing";
  const offered = offering.terms.give;
  const offerCard = (id: string): void => offering.open({ give: toggled(offered, id) });

  const alert = prompt && title ? { id: prompt.id, title, silent } : null;
  const reminder = prompt && reminderOf(view, prompt, cards);
  return {
    ...ask,
    alert,
    reminder,
    pickedCards: pickCard ? draft.cards : offered,
    pickCard: pickCard ?? (playing ? offerCard : null),
    offerTo: playing && !seats?.open.length ? offer : null,
  };
}

function isSame(a: Choice, b: Choice): boolean {
  const fields = Object.keys(a);
  return JSON.stringify(a, fields) === JSON.stringify(b, fields);
}

function waiting(table: TableHandle<Promotion>, offer: () => void): Ask {
  const { view, content: cards, seat, doing } = table;
  if (view.outcome) return { text: whatComesNext(table), actions: [] };
  const { play, question } = view;
  const blocked = play?.challengers.length === 1;
  if (play?.actor === seat && !play.settled && !blocked && isVotedOn(cards[play.card]))
    return { text: doing, actions: [{ label: "Ask for votes", icon: Megaphone, run: offer }] };
  const detail = atSeat(view.seats, seat).excluded
    ? "You are sitting out for a round. You may still talk and promise."
    : answerPhrase(question?.answer, cards);
  return { text: doing, detail, tip: "To make a deal, pick a player or a card.", actions: [] };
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
