import type { Cell, Dataset } from "@/lib/engine/report/report";
import type { Vote } from "../moves";
import type { Play } from "../state";
import type { Promotion } from "../types";
import { aCard } from "../wording/wording";
import { accountOf } from "./account";
import type { Cards } from "../scenario";

export const plays = (cards: Cards): Dataset<Promotion> => ({
  file: "plays.csv",
  columns: {
    turn: "The turn slot, from 1. A slot has its row once its card is played, so an unfinished game's last row may be cut short.",
    seat: "The seat whose turn it was.",
    card: "The card played; pass when none was; skipped when the seat was excluded.",
    target: `The seat that the card named, ${cards.opportunity.title}'s recipient too.`,
    partner: `The partner named for ${aCard(cards.gossip)}, or the seat that joined ${aCard(cards.collaborate)}.`,
    challenges: `${cards.challenge.title}s played against the card: 0, 1 (blocked) or 2 (reinstated).`,
    blocked: `1 when ${aCard(cards.challenge)} stopped the card. Empty when the game was left with ${aCard(cards.challenge)} still possible.`,
    up: "Up votes, when the card came to a vote.",
    down: "Down votes, when the card came to a vote.",
    roll: "The player's deciding roll of the die.",
    target_roll: `The target's deciding roll, in ${aCard(cards.compete)}.`,
    joined: `1 when ${aCard(cards.collaborate)} or ${aCard(cards.gossip)} was joined. Empty when it was blocked, or cut short before that was settled.`,
    countered: `1 when ${aCard(cards.escalate)} was answered with another. Empty when it was blocked, or cut short before that was settled.`,
    by: "Who played or passed: person, bot, timeout or instructor. Empty in a skipped slot.",
    hand: "The cards that the seat held as it chose, joined by a space.",
  },
  rows: (record) =>
    accountOf(record).slots.map(({ turn, seat, play, challengeable, by, hand, at, joinedAt }) => ({
      turn,
      seat,
      ...(typeof play === "string"
        ? { ...NO_PLAY, card: play }
        : cellsOf(play, challengeable, cards)),
      by,
      hand: hand.join(" ") || null,
      partner_at: joinedAt ?? at,
      at,
    })),
});

const NO_PLAY = {
  target: null,
  partner: null,
  challenges: null,
  blocked: null,
  up: null,
  down: null,
  roll: null,
  target_roll: null,
  joined: null,
  countered: null,
};

function cellsOf(play: Play, challengeable: boolean, cards: Cards): Record<string, Cell> {
  const blocked = play.challengers.length === 1;
  const effect = blocked || !play.settled ? null : cards[play.card].effect.type;
  const votes = (way: Vote): Cell =>
    play.ballots?.filter(({ vote }) => vote === way).length ?? null;
  const deciding = play.rolls.at(-1);
  return {
    card: play.card,
    target: play.target,
    partner: play.partner ?? play.joined,
    challenges: play.challengers.length,
    blocked: challengeable ? null : blocked,
    up: votes("up"),
    down: votes("down"),
    roll: deciding?.roll ?? null,
    target_roll: deciding?.targetRoll ?? null,
    joined: effect === "open-join" || effect === "partner-join" ? play.joined !== null : null,
    countered: effect === "counterable" ? play.countered : null,
  };
}
