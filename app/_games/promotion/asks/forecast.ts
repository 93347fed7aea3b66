import { listOf, signed, who, whoAll, type Phrase } from "@/lib/engine/phrase";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { Stake } from "@/lib/games/promotion/card";
import type { About } from "@/lib/games/promotion/notice";
import { outcomesOf, possibleWinners } from "@/lib/games/promotion/outcomes";
import { lossExcludes } from "@/lib/games/promotion/standing";
import type { View } from "@/lib/games/promotion/view";
import type { Cards } from "@/lib/games/promotion/scenario";

/** Verbs agree with `reader`, whom the sentence calls "you". */
export function forecast(play: About, reader: Seat, cards: Cards): Phrase {
  const { effect } = cards[play.card];
  const agreeing = (seat: Seat | null, verb: string): string =>
    seat === reader ? verb : `${verb}s`;
  const does = (seat: Seat | null, verb: string): Phrase =>
    `${seat === null ? "the target" : who(seat)} ${agreeing(seat, verb)}`;
  const paid = (stakes: Stake[]): Phrase =>
    listOf(
      stakes.map(({ who: side, track, amount }, index) => {
        const seat = side === "you" ? play.actor : play.target;
        const verb = amount < 0 ? "lose" : "gain";
        const clause = side === stakes[index - 1]?.who ? agreeing(seat, verb) : does(seat, verb);
        return `${clause} ${Math.abs(amount)} ${cards.words[track]}`;
      }),
    );
  const range = (amounts: number[]): Phrase =>
    `${does(play.actor, "get")} from ${signed(Math.min(...amounts))} to ${signed(Math.max(...amounts))}`;

  switch (effect.type) {
    case "certain":
      return `${paid(effect.stakes)}.`;
    case "table-vote":
      return `The others vote, and ${range(effect.byUps)} ${cards.words[effect.track]}.`;
    case "leaders-vote":
      return `The others with the most ${cards.words[effect.track]} vote, and ${range([-1, 1])} ${cards.words[effect.track]}.`;
    case "die":
      return `A die is rolled, and ${range(effect.byRoll)} ${cards.words[effect.track]}.`;
    case "duel":
      return `Both roll. The higher gains 1 ${cards.words[effect.track]}, and the lower loses 1.`;
    case "open-join":
      return `If anyone joins, ${paid(effect.joined)}.`;
    case "partner-join":
      return `If ${play.partner === null ? "the partner joins" : does(play.partner, "join")}, ${paid(effect.joined)}. If not, ${paid(effect.declined)}.`;
    case "counterable":
      return `${paid(effect.stands)}. If it is answered, ${paid(effect.countered)}.`;
    case "hand-over":
      return `${does(play.target, "pick")} a card, and ${does(play.actor, "get")} it.`;
    case "block":
      return "It blocks another player’s card.";
  }
}

/** For a play that would, or might, make its own player sit out. */
export function exclusionWarning(view: View, play: About, cards: Cards): Phrase | undefined {
  const { counts } = atSeat(view.seats, play.actor);
  const costs = outcomesOf(cards[play.card].effect).map((stakes) =>
    stakes.find(
      ({ who: side, track, amount }) =>
        side === "you" &&
        amount < 0 &&
        counts &&
        lossExcludes(counts, track, view.options.exclusion),
    ),
  );
  const cost = costs.find(Boolean);
  if (!cost) return undefined;
  const risk = costs.every(Boolean)
    ? "you will sit out a round"
    : "if it goes badly, you sit out a round";
  return `You have no ${cards.words[cost.track]} to lose: ${risk}.`;
}

/** For a play that might end the game, going by the counts that this viewer can see. */
export function winWarning(view: View, play: About, cards: Cards): Phrase | undefined {
  const counts = view.seats.map((seat) => seat.counts);
  const winners = possibleWinners(play, cards, counts, view.options.goal);
  return winners.length > 0 ? `This could win the game for ${whoAll(winners)}.` : undefined;
}
