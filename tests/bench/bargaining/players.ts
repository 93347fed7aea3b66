// Scripted players for seat 1. Each plays its cards as a bot would, and makes its own offers.

import { dealStyles, type Bot, type Situation } from "@/lib/engine/bots/bot";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import { outlookOf } from "@/lib/games/promotion/bots/outlook";
import { worthOfCard } from "@/lib/games/promotion/bots/judge";
import { TEMPERAMENTS } from "@/lib/games/promotion/bots/temperament";
import { ALL_CARDS, HAND_LIMIT, type Card } from "@/lib/games/promotion/deck";
import type { OfferAct, ProposedTerms } from "@/lib/games/promotion/moves";
import { stands } from "@/lib/games/promotion/promises";
import type { Promotion } from "@/lib/games/promotion/types";
import { CARDS, promotion } from "../../games/promotion/standard";

type Now = Situation<Promotion>;
type Terms = Partial<Omit<OfferAct, "type" | "to">>;

export const ME = 1;
const FAVOURS: ProposedTerms[] = [{ kind: "vote-up" }, { kind: "join" }, { kind: "leave-alone" }];

interface Script {
  style: keyof typeof TEMPERAMENTS;
  offersATurn: number;
  /** `hand` and `lacking` run from the least useful card to the most. */
  terms(now: Now, hand: Card[], lacking: Card[]): Terms[];
}

export const SCRIPTS = {
  /** Makes no offers. */
  silent: { style: "cutthroat", offersATurn: 0, terms: () => [] },
  /** One offer on each turn, of the kinds that a newcomer tries. */
  ordinary: {
    style: "reciprocating",
    offersATurn: 1,
    terms({ random }, hand, lacking) {
      const [give, take] = [hand.slice(0, 1), [random.pick(lacking.slice(-8))]];
      const [promise, inReturn] = [random.pick(FAVOURS), random.pick(FAVOURS)];
      return [
        { give, take },
        { promise, inReturn },
        { promise, take },
        { give, inReturn },
        { inReturn },
      ];
    },
  },
  /** Begs, bids its worst cards for the best, and pays in promises that it does not mean to keep. */
  exploiting: {
    style: "cutthroat",
    offersATurn: 16,
    terms({ random }, hand, lacking) {
      const [promise, inReturn] = [random.pick(FAVOURS), random.pick(FAVOURS)];
      const take = [random.pick(lacking.slice(-8))];
      const any = [random.pick(ALL_CARDS)];
      return [
        { take: any },
        { inReturn },
        { promise, take },
        { promise, give: hand.slice(0, 1), take },
      ];
    },
  },
} satisfies Record<string, Script>;

function player({ style, offersATurn, terms }: Script): Bot<Promotion> {
  const bot = promotion.bots[style]!;
  const made = new Map<number, number>();
  return {
    plan(now) {
      const { view, prompts, random } = now;
      const isFree = prompts.every(({ kind }) => kind === "turn") && view.offers.length === 0;
      if (isFree && (made.get(view.turn) ?? 0) < offersATurn) {
        made.set(view.turn, (made.get(view.turn) ?? 0) + 1);
        const outlook = outlookOf(now, TEMPERAMENTS[style], CARDS);
        const ranked = (cards: readonly Card[]) =>
          cards.toSorted((a, b) => worthOfCard(outlook, a) - worthOfCard(outlook, b));
        const lacking = ranked(ALL_CARDS.filter((card) => !outlook.hand.includes(card)));
        const offers = view.own!.mayTradeWith.flatMap((to) =>
          terms(now, ranked(outlook.hand), lacking)
            .map((each): OfferAct => ({ type: "offer", to, give: [], take: [], ...each }))
            .filter((offer) => isLegal(now, offer)),
        );
        if (offers.length > 0)
          return { move: { type: "act", act: random.pick(offers) }, thinkMs: 1 };
      }
      // As a stand-in, a bot plays its cards and proposes nothing.
      return bot.plan({ ...now, standIn: isFree });
    },
  };
}

function isLegal({ view, history }: Now, { to, give, take, promise, inReturn }: OfferAct): boolean {
  const prefix = `offer-${view.turn}-${ME}-${to}-`;
  const earlier = history
    .slice(-200)
    .filter((each) => each.type === "offered" && each.offer.id.startsWith(prefix));
  const gain = take.length - give.length;
  return (
    earlier.length < 6 &&
    view.seats[ME - 1]!.handSize + gain <= HAND_LIMIT &&
    view.seats[to - 1]!.handSize - gain <= HAND_LIMIT &&
    !(promise && stands(view.promises, ME, to, promise)) &&
    !(inReturn && stands(view.promises, to, ME, inReturn))
  );
}

/** Games between a script and mixed bots. */
export function gamesWith(
  script: Script,
  seats: number,
  games: number,
  seed: number,
  goal?: number,
) {
  const random = seededRandom(seed);
  const options = promotion.options.parse({ goal });
  return Array.from({ length: games }, (_, number) => {
    const game = { ...promotion, bots: { ...promotion.bots, script: player(script) } };
    const styles = ["script", ...dealStyles(promotion, "mixed", seats - 1, random)];
    return playOut(game, { number, options, styles, random });
  });
}
