// Everyone starts near the goal, so that three turns can win. The coach suggests what a cooperative
// bot would do, and says why.

import type { Situation } from "@/lib/engine/bots/bot";
import { capitalised, who, type Phrase } from "@/lib/engine/phrase";
import { advise, type Advice, type Practice } from "@/lib/engine/optional/practice";
import type { Prompt } from "@/lib/engine/prompt";
import { bestChoice } from "./bots/choices";
import { outlookOf } from "./bots/outlook";
import { TEMPERAMENTS } from "./bots/temperament";
import { acceptsOffer } from "./bots/answering";
import type { Effect } from "./card";
import { OFFER_PROMPT, PASS, type Choice, type PlayChoice } from "./moves";
import { SEATS } from "./options";
import type { Promotion } from "./types";
import type { View } from "./view";
import { aCard, titlesOf } from "./wording/wording";
import type { Cards } from "./scenario";

type Now = Situation<Promotion>;

export const practice = (cards: Cards): Practice<Promotion> => ({
  options: { starts: Array.from({ length: SEATS.max }, () => ({ power: 3, status: 3 })) },
  bots: ["cooperative", "reciprocating", "cooperative"],
  seed: 9156,
  rounds: 3,
  waitsFor,
  coach: (now) => coach(now, cards),
});

/** A card that is no concern of the learner's stands by itself, as it will at a real table. */
function waitsFor({ kind, optional }: Prompt<Choice>, { question }: View): boolean {
  return !optional && (kind !== "challenge" || Boolean(question?.called || question?.holding));
}

function coach(now: Now, cards: Cards): Advice<Promotion> {
  const owed = now.prompts.filter((prompt) => waitsFor(prompt, now.view));
  const prompt = owed.find(({ kind }) => kind === OFFER_PROMPT) ?? owed[0];
  if (!prompt) return { text: meanwhile(now, cards) };
  const choice = suggestion(now, prompt, cards);
  return advise(prompt, choice, wordsFor(now.view, prompt, choice, cards));
}

function meanwhile({ view, seat }: Now, cards: Cards): Phrase {
  if (view.outcome) {
    return "That is the whole game. A real one starts at 2 of each and turns on talk: trade, make promises and form alliances under Deals.";
  }
  if (view.question?.kind === "turn")
    return `Now it is up to ${who(view.active)}. Keep an eye on whoever is near 5 ${cards.words.power} and 5 ${cards.words.status}.`;
  if (view.question?.kind === "challenge" && view.question.asked.includes(seat))
    return `Anyone may block a card with ${aCard(cards.challenge)}. Do nothing, and it stands in a few seconds. Press Wait if you want time to think.`;
  return view.active === seat
    ? "Before your card counts, the others may block it. Watch the middle of the table."
    : "The middle of the table shows what comes of the card.";
}

function suggestion(now: Now, prompt: Prompt<Choice>, cards: Cards): Choice {
  const outlook = outlookOf(now, TEMPERAMENTS.cooperative, cards);
  const offer = now.view.offers.find(({ id }) => id === prompt.id);
  if (offer) {
    const accept = prompt.choices.find(({ type }) => type === "accept");
    return accept && acceptsOffer(now, outlook, offer) ? accept : PASS;
  }
  const plain = prompt.choices.filter(isPlain);
  // Everyone is dealt one, and it shows at once that nobody gets ahead alone.
  const opening = plain.find((choice) => choice.type === "play" && choice.card === "collaborate");
  return now.view.turn === 1 && opening ? opening : bestChoice(now, outlook, plain);
}

/** A first game can do without holding a window, trading on, or spending a Challenge to join. */
function isPlain(choice: Choice): boolean {
  if (choice.type === "join") return !choice.cards.includes("challenge");
  return choice.type !== "hold" && !(choice.type === "play" && choice.keepOpen);
}

function wordsFor(view: View, { kind }: Prompt<Choice>, choice: Choice, cards: Cards): Phrase {
  const actor = who(view.active);
  switch (choice.type) {
    case "play":
      return playWords(view, choice, cards);
    case "challenge":
      return `This card is worth stopping, and you hold ${aCard(cards.challenge)}. Press ${cards.challenge.title} to spend it: you draw another card.`;
    case "vote":
      return choice.vote === "up"
        ? `Your vote decides what ${actor} gains. Vote Up: it costs nothing, and favours are remembered.`
        : `Your vote decides what ${actor} gains. Vote Down to hold a rival back, but they will see that you did.`;
    case "join":
      return `Pick ${titlesOf(choice.cards, cards)}, and press Join. Only ${actor} gains, but you draw as many cards again, and are owed a favour.`;
    case "pick":
      return `Several offered to join you, and you gain the same with any. Pick ${who(choice.seat)}, and confirm.`;
    case "accept":
      return "Cards and promises can be traded, though no promise is enforced. This offer is a fair one: press Accept.";
    case "counter":
      return `Answer with your own ${cards.escalate.title}. You lose ${cards.words.status} either way, and this way so do they.`;
    case "give":
    case "discard":
      return `You must part with a card. Pick ${cards[choice.card].title}, which you need the least.`;
    default:
      if (kind === "challenge" && view.turn > 2)
        return `Press “Let it stand”. ${capitalised(aCard(cards.challenge))} is best kept for a card that would hurt you, or bring a rival near the goal.`;
      return passWords(cards)[kind] ?? "Nothing here would help you, so let it go.";
  }
}

const passWords = ({ challenge, gossip }: Cards): Record<string, Phrase> => ({
  challenge: `A card that names you, or could win, waits longer for ${aCard(challenge)}. This one is not worth stopping: press “Let it stand”.`,
  [OFFER_PROMPT]:
    "Cards and promises can be traded, though no promise is enforced. This offer does little for you: Decline it, or Counter with your own.",
  join: "Joining would help a rival, and you gain nothing yourself. Press “Don’t join”.",
  partner: `Without you this ${gossip.title} backfires, and you gain nothing by it. Press “Don’t join”.`,
  turn: "No card in your hand helps you now. Pass, or press “Make a deal” and ask for a better one.",
  trading: "You may still trade with anyone. Press “End turn” when you have finished.",
});

function playWords({ turn }: View, { card, target, partner }: PlayChoice, cards: Cards): Phrase {
  const seats = [partner, target].flatMap((seat) => (seat === null ? [] : `, then ${who(seat)}`));
  const aim =
    turn === 1 ? `The first to hold 5 ${cards.words.power} and 5 ${cards.words.status} wins. ` : "";
  return `${aim}Pick ${cards[card].title}${seats.join("")}, and press Play: ${meritOf(cards[card].effect, cards)}.`;
}

function meritOf(effect: Effect, cards: Cards): string {
  switch (effect.type) {
    case "open-join":
      return `if anyone joins you, you gain ${cards.words.power}`;
    case "table-vote":
      return `the others vote on your ${cards.words[effect.track]}, so this is where favours pay`;
    case "leaders-vote":
      return `those with the most ${cards.words[effect.track]} decide whether you gain some`;
    case "die":
    case "duel":
      return `it is a gamble for ${cards.words[effect.track]}, but needs nobody’s goodwill`;
    case "partner-join":
      return `if your partner joins in, you gain ${cards.words.status} at the target’s cost`;
    case "counterable":
      return `you take ${cards.words.status} from them, unless they answer in kind`;
    case "hand-over":
      return "they must give you a card";
    default:
      return `it needs no vote and no luck, so only ${aCard(cards.challenge)} can stop it`;
  }
}
