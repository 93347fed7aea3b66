// Plays a whole game with no sense at all, and keeps every moment of it for the conformance suite.

import { someAnswers } from "@/lib/engine/bots/bot";
import { decide, type Input } from "@/lib/engine/decide";
import type { Game, GameTypes } from "@/lib/engine/game";
import type { Prompt } from "@/lib/engine/prompt";
import { seededRandom, type Random } from "@/lib/engine/random";
import { seatsUpTo, type Seat } from "@/lib/engine/seat";
import type { Kit } from "./kit";

export interface Setup {
  game: Game;
  kit: Kit;
  seatCount: number;
  optionSet: string;
  options: unknown;
  seed: number;
}

/** An accepted input, with the state on either side of it. */
export interface Moment {
  setup: Setup;
  index: number;
  before: unknown;
  input: Input;
  events: GameTypes["event"][];
  after: unknown;
}

/** Says what happens next. Only a free act may be refused. */
export type Driver = (setup: Setup, state: unknown, random: Random) => Input;

const MOST_INPUTS = 20_000;

export function describeSetup({ seatCount, optionSet, seed }: Setup): string {
  return `${seatCount} seats, ${optionSet}, seed ${seed}`;
}

export function openPrompts({ game, seatCount }: Setup, state: unknown): Prompt[] {
  return seatsUpTo(seatCount).flatMap((seat) => game.prompts(state, seat));
}

export function answerInput(seat: Seat, prompt: string, choice: unknown): Input {
  return { type: "move", seat, move: { type: "answer", prompt, choice } };
}

export function actInput(seat: Seat, act: unknown, label = "typed"): Input {
  return { type: "move", seat, move: { type: "act", act }, label };
}

export const byTimeouts: Driver = ({ game }, state, random) => {
  const timers = game.timers(state, "standard");
  if (timers.length === 0 && game.about.freeForm) return { type: "last-round" };
  if (timers.length === 0) throw new Error("The game is not over, but no timer is running.");
  return { type: "expire", timer: random.pick(timers).id };
};

export const atRandom: Driver = (setup, state, random) => {
  if (setup.kit.randomAct && random.chance(setup.game.about.freeForm ? 0.985 : 0.25)) {
    const seat = random.int(1, setup.seatCount);
    return actInput(seat, setup.kit.randomAct(state, seat, random));
  }
  const prompts = openPrompts(setup, state);
  const awaited = prompts.some(({ optional }) => !optional);
  if (prompts.length === 0 || (setup.game.about.timers && random.chance(awaited ? 0.05 : 0.6))) {
    return byTimeouts(setup, state, random);
  }
  const prompt = random.pick(prompts);
  const answers = someAnswers(setup.game, state, prompt, random);
  return answerInput(prompt.seat, prompt.id, random.pick(answers));
};

/** Every state and event is frozen, so a rule that changes one in place throws. */
export function playThrough(
  setup: Setup,
  driver: Driver,
  lastRound = setup.kit.lastRound ?? Infinity,
): Moment[] {
  const { game, seed } = setup;
  const [rules, players] = [seededRandom(seed), seededRandom(~seed)];
  const moments: Moment[] = [];
  let state = frozen(game.initial(setup.seatCount, setup.options));
  let called = false;

  function nextInput(): Input {
    if (moments.length === 0) return { type: "begin" };
    if (called || game.round(state) < lastRound) return driver(setup, state, players);
    called = true;
    return { type: "last-round" };
  }

  try {
    for (let tried = 0; !game.outcome(state); tried++) {
      if (tried === MOST_INPUTS) throw new Error("The game did not end.");
      const input = nextInput();
      const result = decide(game, state, input, rules);
      if (!result.ok) {
        if (input.type === "move" && input.move.type === "act") continue;
        throw new Error(`${JSON.stringify(input)} was refused: ${result.reason}`);
      }
      const events = frozen(result.value);
      const after = events.reduce((next, event) => frozen(game.evolve(next, event)), state);
      moments.push({ setup, index: moments.length, before: state, input, events, after });
      state = after;
    }
  } catch (cause) {
    throw new Error(`${describeSetup(setup)}, moment ${moments.length}: ${cause}`, { cause });
  }
  return moments;
}

export function frozen<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

/** A few moments of each sort, so that costly checks reach the rare sorts too. */
export function someOfEachSort(moments: Moment[], most: number, random: Random): Moment[] {
  const sorts = new Map<string, Moment[]>();
  for (const moment of moments) {
    const types = new Set(moment.events.map(({ type }) => type));
    const kinds = new Set(openPrompts(moment.setup, moment.after).map(({ kind }) => kind));
    const sort = [...types, ...[...kinds].sort()].join();
    if (!sorts.has(sort)) sorts.set(sort, []);
    sorts.get(sort)?.push(moment);
  }
  const each = Math.ceil(most / sorts.size);
  return [...sorts.values()].flatMap((sort) => random.shuffle(sort).slice(0, each));
}
