// The product's own bots, with two seats made loyal to each other.

import { RANDOM_STYLE, type Bot, type BotMove, type Situation } from "@/lib/engine/bots/bot";
import type { Game, GameTypes } from "@/lib/engine/game";
import type { Seat } from "@/lib/engine/seat";
import type { Choice } from "@/lib/games/promotion/moves";
import type { Notice } from "@/lib/games/promotion/notice";
import type { Promotion } from "@/lib/games/promotion/types";
import { CARDS } from "../../games/promotion/standard";

/** The share of its decisions in which a planted seat puts its partner first. */
const LOYALTY = 0.9;
const NOTICES_KEPT = 70;

type Loyal = (bot: Bot, situation: Situation<GameTypes>, partner: Seat) => BotMove | null;

/**
 * A game for one playout. The wrapped bots declare no alliances, so the pair, if there is one, is
 * the only one at the table with an understanding.
 */
export function withPair(game: Game, pair: Seat[], forgetful: boolean): Game {
  const loyal = game.about.id === "promotion" ? backing : votingAsOne(game);
  const wrap = (bot: Bot): Bot => ({
    plan(seen) {
      const situation = forgetful ? withoutMemory(seen) : seen;
      const { seat, random } = situation;
      const partner = pair.includes(seat) ? pair.find((other) => other !== seat) : undefined;
      return partner && random.chance(LOYALTY)
        ? loyal(bot, situation, partner)
        : bot.plan(situation);
    },
  });
  const styles = { ...game.bots, [RANDOM_STYLE]: randomBot(game) };
  const bots = Object.entries(styles).map(([style, bot]) => [style, wrap(bot)] as const);
  return { ...game, bots: Object.fromEntries(bots) };
}

const randomBot = (game: Game): Bot => ({
  plan({ view, prompts, random }) {
    const prompt = prompts.find(({ optional }) => !optional);
    if (!prompt) return null;
    const choice = random.pick(prompt.choices.filter((each) => !game.isBlunder?.(view, each)));
    return { move: { type: "answer", prompt: prompt.id, choice }, thinkMs: random.int(900, 3000) };
  },
});

/** A bot's feelings come from its history. It keeps only what stops it from repeating an offer. */
function withoutMemory(situation: Situation<GameTypes>): Situation<GameTypes> {
  const { history } = situation as Situation<Promotion>;
  const kept = history.slice(-NOTICES_KEPT).flatMap((notice): Notice[] => {
    if (notice.type === "played") return [{ type: "passed", seat: notice.play.actor }];
    return ["passed", "offered", "offer-ended"].includes(notice.type) ? [notice] : [];
  });
  return { ...situation, history: kept };
}

/** It votes for, joins and names its partner, and never attacks or blocks them. All else is its own style. */
const backing: Loyal = (bot, situation, partner) => {
  const { view, prompts } = situation as Situation<Promotion>;
  const backs = (kind: string, choice: Choice): boolean => {
    if (choice.type === "play") {
      if (CARDS[choice.card].family !== "force") return (choice.target ?? partner) === partner;
      return choice.target !== partner && (choice.partner ?? partner) === partner;
    }
    if (view.play?.actor !== partner) return true;
    if (choice.type === "vote") return choice.vote === "up";
    if (kind === "join" || kind === "partner") return choice.type === "join";
    return choice.type !== "challenge" || view.play.challengers.length > 0;
  };
  const narrowed = prompts.map((prompt) => {
    const choices = prompt.choices.filter((choice) => backs(prompt.kind, choice));
    return choices.length > 0 ? { ...prompt, choices } : prompt;
  });
  return bot.plan({ ...situation, prompts: narrowed });
};

/** Whoever decides first in a round names a third seat, and the other votes for it too. */
function votingAsOne(game: Game): Loyal {
  const agreed = new Map<string, Seat>();
  const targetOf = (choice: unknown) => {
    const { at, target } = choice as { at?: Seat | null; target?: Seat };
    return at ?? target;
  };
  return (bot, situation, partner) => {
    const { seat, view, prompts, random } = situation;
    const plan = bot.plan(situation);
    const move = plan?.move;
    if (!plan || move?.type !== "answer") return plan;
    const wish = targetOf(move.choice);
    const prompt = prompts.find(({ id }) => id === move.prompt);
    if (!wish || !prompt) return plan;
    if (prompt.optional) return null;

    const isThird = (target?: Seat) =>
      target !== undefined && target !== seat && target !== partner;
    const thirds = prompt.choices.map(targetOf).filter(isThird);
    if (thirds.length === 0) return plan;
    const round = game.caption(view, null).stage;
    const target = agreed.get(round) ?? (isThird(wish) ? wish : random.pick(thirds)!);
    agreed.set(round, target);
    const choice = prompt.choices.find((each) => targetOf(each) === target) ?? move.choice;
    return { ...plan, move: { ...move, choice } };
  };
}
