// What a play or a card is worth to a bot, read from the card's `effect` and never from its name.

import { clamp, minBy, sumBy } from "es-toolkit";
import { highestBy } from "@/lib/engine/highest";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { needsTarget, target as theirs, you, type Stake } from "../card";
import type { Card } from "../deck";
import type { About } from "../notice";
import { worthOfStakes, type Colleague, type Outlook } from "./outlook";

/** A card drawn blind, and one handed over by someone who picks their worst. */
export const FRESH_CARD = 0.55;
const WORST_CARD = 0.3;
const CHALLENGE_IN_HAND = 1;
/** A card that is no use now may be later, and still helps to pay for a join. */
const IDLE_CARD = 0.15;
const CHANCE_OF_COUNTER = 0.15;
const SUPPORT = { stranger: 0.65, trust: 0.35, threat: -0.7 };

/** What I expect to come of this play, whoever makes it. */
export function worthOfPlay(outlook: Outlook, { actor, card, target, partner }: About): number {
  const { colleagues } = outlook;
  const { effect } = outlook.cards[card];
  const worth = (stakes: Stake[]): number => worthOfStakes(outlook, stakes, actor, target);
  const either = (chance: number, won: Stake[], lost: Stake[]): number =>
    chance * worth(won) + (1 - chance) * worth(lost);

  switch (effect.type) {
    case "certain":
      return worth(effect.stakes);
    case "table-vote":
      return overBacking(outlook, actor, ableToBack(outlook, actor), (ups) =>
        worth([you(effect.track, effect.byUps[ups] ?? effect.byUps[3])]),
      );
    case "leaders-vote": {
      const voters = highestBy(ableToBack(outlook, actor), ({ counts }) => counts[effect.track]);
      return overBacking(outlook, actor, voters, (ups) =>
        worth([you(effect.track, Math.sign(2 * ups - voters.length))]),
      );
    }
    case "die":
      return sumBy(effect.byRoll, (amount) => worth([you(effect.track, amount)]) / 6);
    case "duel": {
      const lead = (by: number): Stake[] => [you(effect.track, by), theirs(effect.track, -by)];
      return either(0.5, lead(1), lead(-1));
    }
    case "open-join":
      return (
        worth(effect.joined) * overBacking(outlook, actor, ableToBack(outlook, actor), Math.sign)
      );
    case "partner-join": {
      const chance =
        partner === null ? 0 : chanceOfSupport(outlook, atSeat(colleagues, partner), actor);
      return either(chance, effect.joined, effect.declined);
    }
    case "counterable":
      return either(CHANCE_OF_COUNTER, effect.countered, effect.stands);
    case "hand-over": {
      const regardFor = (seat: Seat | null): number =>
        seat === null ? 0 : atSeat(colleagues, seat).regard;
      return WORST_CARD * (regardFor(actor) - regardFor(target));
    }
    case "block":
      return 0;
  }
}

/** What it is worth to hold this card: as much as my best play of it now. */
export function worthOfCard(outlook: Outlook, card: Card): number {
  const worth = outlook.cardWorths.get(card) ?? appraise(outlook, card);
  outlook.cardWorths.set(card, worth);
  return worth;
}

function appraise(outlook: Outlook, card: Card): number {
  if (outlook.cards[card].effect.type === "block") return CHALLENGE_IN_HAND;
  const { me, colleagues } = outlook;
  const others = colleagues.filter(({ seat }) => seat !== me);
  const partner = others.reduce((best, each) => (each.trust > best.trust ? each : best)).seat;
  const targets = needsTarget(outlook.cards[card]) ? others.map(({ seat }) => seat) : [null];
  return Math.max(
    IDLE_CARD,
    ...targets.map((target) => worthOfPlay(outlook, { actor: me, card, target, partner })),
  );
}

export function worthOfCards(outlook: Outlook, cards: readonly Card[]): number {
  return sumBy(cards, (card) => worthOfCard(outlook, card));
}

export function spareOf(outlook: Outlook, cards: readonly Card[]): Card | undefined {
  return minBy(cards, (card) => worthOfCard(outlook, card));
}

/** That this seat will vote for the actor, or join them. */
function chanceOfSupport({ me, colleagues }: Outlook, backer: Colleague, actor: Seat): number {
  const trust = actor === me ? backer.trust : 0;
  const { threat } = atSeat(colleagues, actor);
  return clamp(SUPPORT.stranger + SUPPORT.trust * trust + SUPPORT.threat * threat, 0.1, 0.95);
}

function ableToBack({ colleagues }: Outlook, actor: Seat): Colleague[] {
  return colleagues.filter(({ seat, excluded }) => seat !== actor && !excluded);
}

/** The expected worth, over how many of these seats back the actor. With none to ask, it is 0. */
function overBacking(
  outlook: Outlook,
  actor: Seat,
  backers: Colleague[],
  worthAt: (count: number) => number,
): number {
  if (backers.length === 0) return 0;
  const chances = [1];
  for (const backer of backers) {
    const yes = chanceOfSupport(outlook, backer, actor);
    for (let count = chances.length; count >= 0; count--) {
      const oneFewer = count > 0 ? (chances[count - 1] ?? 0) : 0;
      chances[count] = (chances[count] ?? 0) * (1 - yes) + oneFewer * yes;
    }
  }
  return chances.reduce((sum, chance, count) => sum + chance * worthAt(count), 0);
}
