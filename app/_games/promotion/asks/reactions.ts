import { ThumbsDown, ThumbsUp } from "lucide-react";
import { who } from "@/lib/engine/phrase";
import type { Card } from "@/lib/games/promotion/deck";
import type { Vote } from "@/lib/games/promotion/moves";
import type { PlayView } from "@/lib/games/promotion/view";
import { aCard, playOf, playPhrase, titlesOf } from "@/lib/games/promotion/wording/wording";
import { confirming, passing, reacting, type Action, type Ask, type Asking } from "./ask";
import { forecast, winWarning } from "./forecast";

export function vote({ table, cards, send }: Asking, play: PlayView): Ask {
  const voting = (vote: Vote): Action["run"] => send({ type: "vote", vote });
  return {
    title: "Vote",
    text: `Vote on ${playOf(play, cards)}.`,
    tip: `${table.view.options.anonymousBallots ? "Ballots are anonymous." : "Ballots are shown by name once all are in."} To bargain first, pick a player.`,
    warning: winWarning(table.view, play, cards),
    actions: [
      { label: "Up", key: "U", tone: "good", icon: ThumbsUp, run: voting("up") },
      { label: "Down", key: "D", tone: "bad", icon: ThumbsDown, run: voting("down") },
    ],
  };
}

export function disclose(asking: Asking, play: PlayView): Ask {
  return {
    title: "Disclose?",
    text: `Only the leaders vote on ${playOf(play, asking.cards)}. Disclose your counts?`,
    detail: "The table sees both, this once. If you stay hidden, you give up the vote.",
    actions: [
      passing(asking, "Stay hidden"),
      confirming("Disclose", asking.send({ type: "disclose" })),
    ],
  };
}

/** For an open Collaborate, and for a Gossip's partner. */
export function join(asking: Asking, play: PlayView): Ask {
  const { table, cards, prompt, picked, send } = asking;
  const payment: Card[] = picked.length > 0 ? picked.toSorted() : ["collaborate"];
  const run = send({ type: "join", cards: payment });
  const label = run ? `Join with ${titlesOf(payment, cards)}` : "Join";
  const able = prompt.choices.some(({ type }) => type === "join");
  const about = play.target === null ? "" : ` about ${who(play.target)}`;
  const price = able
    ? `Pay with ${aCard(cards.collaborate)}, or pick any two cards. You draw as many again.`
    : `It takes ${aCard(cards.collaborate)} or any two cards, which you do not have.`;
  return {
    title: "Join?",
    cards: 2,
    text: `Join ${playOf(play, cards)}${about}?`,
    detail: `${forecast(play, table.seat, cards)} ${price}`,
    warning: winWarning(table.view, play, cards),
    actions: [passing(asking, "Don’t join"), confirming(label, run)],
  };
}

export function counter(asking: Asking, play: PlayView): Ask {
  const { table, cards, draft } = asking;
  const { title } = cards[play.card];
  return {
    title: "Answer?",
    text: `${playPhrase(play, cards)}. Answer with one of your own?`,
    detail: draft.pressed ? `You hold no ${title}.` : forecast(play, table.seat, cards),
    actions: [
      reacting(asking, `${title} back`, { type: "counter" }),
      passing(asking, "Let it stand"),
    ],
  };
}

export function give({ cards, picked: [card], send }: Asking, play: PlayView): Ask {
  return {
    title: "Give a card",
    cards: 1,
    text: card
      ? `Give ${who(play.actor)} your ${cards[card].title}?`
      : `${playPhrase(play, cards)}. Pick a card to hand over.`,
    detail: "You must give one, but the choice is yours.",
    actions: [confirming("Give", card ? send({ type: "give", card }) : null)],
  };
}
