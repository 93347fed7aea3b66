// What each answer to the table's question is worth to a bot. Saying no is worth 0.

import { maxBy, sumBy } from "es-toolkit";
import type { Situation } from "@/lib/engine/bots/bot";
import { atSeat } from "@/lib/engine/seat";
import type { Stake } from "../card";
import { PASS, type Choice } from "../moves";
import { possibleWinners } from "../outcomes";
import { owedBy, verdictOn, type Pledge } from "../promises";
import type { Promotion } from "../types";
import type { PlayView, View } from "../view";
import { FRESH_CARD, worthOfCard, worthOfCards, worthOfPlay } from "./judge";
import { worthOfStakes, type Outlook } from "./outlook";

/** A Challenge is kept for a play that matters at least this much. */
const WORTH_A_CHALLENGE = 0.8;
/** A card kept is a card for later, so a play must do better than this. */
const WORTH_A_PLAY = 0.05;
/** The cards that a join costs are drawn again, so what they were worth counts for little. */
const WEIGHT_OF_PAYMENT = 0.15;
/** What doing a favour may earn in return. */
const GOODWILL = 0.05;
/** What breaking its word costs a bot of full honour: more than any play, and less than the game. */
const BREACH = 2.5;
/** What it costs to vote another seat into winning. */
const LOSING = 20;
/** How far a whim can move the worth of a choice, so that close calls go either way. */
const WHIM = 0.1;

export function bestChoice(
  { view, random }: Situation<Promotion>,
  outlook: Outlook,
  choices: Choice[],
): Choice {
  const noise = (size: number): number => (size * random.int(-100, 100)) / 100;
  const owed = owedBy(view.promises, outlook.me);
  // There is one random offset per card or kind of answer. With one per choice, a card that has
  // many choices would be favoured.
  const whims = new Map<string, number>();
  const best = maxBy(choices, (choice) => {
    const key = "card" in choice ? choice.card : "vote" in choice ? choice.vote : choice.type;
    const whim = whims.get(key) ?? noise(WHIM);
    whims.set(key, whim);
    const worth =
      worthOfChoice(outlook, view.play, choice) - costOfBreaches(view, outlook, owed, choice);
    // The last term breaks ties, which would otherwise always fall on the lowest seat.
    return worth + whim + noise(WHIM / 100);
  });
  return best ?? PASS;
}

function costOfBreaches(
  { question, play }: View,
  { hand, cards, colleagues }: Outlook,
  owed: Pledge[],
  choice: Choice,
): number {
  if (!question) return 0;
  const occasion = { cards, kind: question.kind, play, handSize: hand.length };
  const broken = owed.filter((each) => verdictOn(each, occasion, choice)?.outcome === "broken");
  return sumBy(broken, ({ to }) => BREACH * atSeat(colleagues, to).honour);
}

function worthOfChoice(outlook: Outlook, play: PlayView | null, choice: Choice): number {
  const { me, colleagues } = outlook;
  switch (choice.type) {
    case "play": {
      const { card, target, partner } = choice;
      return worthOfPlay(outlook, { actor: me, card, target, partner }) - WORTH_A_PLAY;
    }
    case "discard":
    case "give":
      return -worthOfCard(outlook, choice.card);
    case "pick":
      return atSeat(colleagues, choice.seat).regard;
    case "disclose":
      return 0.5 - atSeat(colleagues, me).threat;
    default:
      return play ? worthOfReaction(outlook, play, choice) : 0;
  }
}

/** A vote can be worth two steps, so a seat need not look a threat to win by one. */
function couldWin({ cards, colleagues, options }: Outlook, play: PlayView): boolean {
  const counts = colleagues.map((each) => each.counts);
  return possibleWinners(play, cards, counts, options.goal).includes(play.actor);
}

function worthOfReaction(outlook: Outlook, play: PlayView, choice: Choice): number {
  const { actor, target, card, challengers } = play;
  const { effect } = outlook.cards[card];
  const worth = (stakes: Stake[]): number => worthOfStakes(outlook, stakes, actor, target);
  switch (choice.type) {
    case "challenge":
      return (challengers.length === 0 ? -1 : 1) * worthOfPlay(outlook, play) - WORTH_A_CHALLENGE;
    case "vote":
      if (choice.vote === "down") return 0;
      return couldWin(outlook, play)
        ? -LOSING
        : atSeat(outlook.colleagues, actor).regard + GOODWILL;
    case "join": {
      if (!("joined" in effect)) return 0;
      const { cards } = choice;
      const redraw = FRESH_CARD * cards.length - worthOfCards(outlook, cards);
      const otherwise = "declined" in effect ? worth(effect.declined) : 0;
      return worth(effect.joined) - otherwise + WEIGHT_OF_PAYMENT * redraw + GOODWILL;
    }
    case "counter":
      return "countered" in effect ? worth(effect.countered) - worth(effect.stands) : 0;
    default:
      return 0;
  }
}
