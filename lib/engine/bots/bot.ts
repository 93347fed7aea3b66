import type { Leaning } from "../alliances/bots";
import type { Move } from "../decide";
import type { Game, GameTypes } from "../game";
import type { Prompt } from "../prompt";
import type { Random } from "../random";
import type { Seat } from "../seat";

/** All that a bot is given: exactly what a person in its seat would have. */
export interface Situation<T extends GameTypes> {
  seat: Seat;
  view: T["view"];
  content?: T["content"];
  /** Never empty for `plan`, and always empty for `unasked`. */
  prompts: Prompt<T["choice"]>[];
  /** What this seat has seen happen, oldest first. */
  history: readonly T["notice"][];
  /** The seats with which it shares an alliance, open or secret. */
  allies: readonly Seat[];
  /** It sits in for a person, so it only answers prompts, and agrees to no deal in their name. */
  standIn: boolean;
  random: Random;
}

export interface BotMove<T extends GameTypes = GameTypes> {
  move: Move<T>;
  /** How long a person would take. It must not depend on a secret that the wait would betray. */
  thinkMs: number;
  /** Whether all that it sees meanwhile starts the wait again, as in a discussion. */
  patient?: boolean;
}

export interface Bot<T extends GameTypes = GameTypes> {
  /** It may do nothing only when every prompt is optional. It plans anew whenever it sees more. */
  plan(situation: Situation<T>): BotMove<T> | null;
  /** A free act while no prompt is open to it. It is asked again after each notice that it gets. */
  unasked?(situation: Situation<T>): BotMove<T> | null;
  /** Without this it makes no alliance. `regard` gives one number per seat, from −1 to 1. */
  ally?: Leaning & { regard(situation: Situation<T>): number[] };
}

/** A game with what each seat has seen of it. */
export interface Witnessed<T extends GameTypes> {
  state: T["state"];
  /** One list per seat. */
  histories: readonly (readonly T["notice"][])[];
  /** One list per seat. Without it, nobody is allied. */
  allies?: readonly (readonly Seat[])[];
  /** The seats at which a bot would be sitting in for a person. */
  standIns?: readonly Seat[];
}

export const RANDOM_STYLE = "random";
/** Not a style of its own: it seats some of each sensible one. */
export const MIXED_STYLE = "mixed";

export function botStyles(game: Game): string[] {
  return [MIXED_STYLE, ...Object.keys(game.bots), RANDOM_STYLE];
}

/** A style for each of `count` bots. */
export function dealStyles(game: Game, style: string, count: number, random: Random): string[] {
  const styles = style === MIXED_STYLE ? random.shuffle(Object.keys(game.bots)) : [style];
  return random.shuffle(
    Array.from({ length: count }, (_, index) => styles[index % styles.length] ?? RANDOM_STYLE),
  );
}

export function situationOf<T extends GameTypes>(
  game: Game<T>,
  { state, histories, allies, standIns = [] }: Witnessed<T>,
  seat: Seat,
  random: Random,
  prompts = game.prompts(state, seat),
): Situation<T> {
  const history = histories[seat - 1] ?? [];
  const view = game.view(state, seat);
  const standIn = standIns.includes(seat);
  const content = game.content?.(seat, state);
  const allied = allies?.[seat - 1] ?? [];
  return { seat, view, content, prompts, history, allies: allied, standIn, random };
}

/** The prompt's choices, and one of its values if it takes any. */
export function someAnswers<T extends GameTypes>(
  game: Game<T>,
  state: T["state"],
  prompt: Prompt<T["choice"]>,
  random: Random,
): T["choice"][] {
  const values = game.values(state, prompt);
  return values ? [...prompt.choices, values.sample(random)] : prompt.choices;
}

/** What a bot of this style would do in this seat, or null for nothing. */
export function planFor<T extends GameTypes>(
  game: Game<T>,
  witnessed: Witnessed<T>,
  seat: Seat,
  style: string,
  random: Random,
): BotMove<T> | null {
  const { state, standIns } = witnessed;
  const prompts = game.prompts(state, seat);
  const bot = game.bots[style];
  const situation = (): Situation<T> => situationOf(game, witnessed, seat, random, prompts);
  if (prompts.length === 0)
    return standIns?.includes(seat) ? null : (bot?.unasked?.(situation()) ?? null);
  if (bot) return bot.plan(situation());

  const awaited = prompts.find((prompt) => !prompt.optional);
  if (!awaited) return null;
  const { view } = situation();
  const choices = someAnswers(game, state, awaited, random);
  const choice = random.pick(choices.filter((each) => !game.isBlunder?.(view, each)));
  return { move: { type: "answer", prompt: awaited.id, choice }, thinkMs: random.int(900, 3000) };
}
