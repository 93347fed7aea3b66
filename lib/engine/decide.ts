import { isDeepStrictEqual } from "node:util";
import type { Game, GameTypes, Step } from "./game";
import type { Random } from "./random";
import { accept, DONE, refuse, type Result } from "./result";
import type { Seat } from "./seat";

/** What a seat sends: an answer to a prompt, or a free act. A browser cannot send a `remark`. */
export type Move<T extends GameTypes = GameTypes> = { remark?: T["remark"] } & (
  { type: "answer"; prompt: string; choice: T["choice"] } | { type: "act"; act: T["act"] }
);

export type Input =
  | { type: "begin"; roles?: number[] }
  /**
   * `label` is the id of the text that was typed with the move. The table assigns it, and a player
   * cannot.
   */
  | { type: "move"; seat: Seat; move: Move; label?: string }
  | { type: "expire"; timer: string }
  | { type: "last-round" };

/**
 * Applies the rules, and gives the events that follow from this input or the reason why it is
 * refused.
 */
export function decide<T extends GameTypes>(
  game: Game<T>,
  state: T["state"],
  input: Input,
  random: Random,
): Result<T["event"][]> {
  if (game.outcome(state)) return refuse("This game is over.");
  const events: T["event"][] = [];
  const step = {
    state,
    random,
    remark: input.type === "move" ? input.move.remark : undefined,
    emit(event: T["event"]): void {
      events.push(event);
      step.state = game.evolve(step.state, event);
    },
  };
  const result = run(game, step, input);
  return result.ok ? accept(events) : result;
}

function run<T extends GameTypes>(game: Game<T>, step: Step<T>, input: Input): Result {
  switch (input.type) {
    case "move":
      return runMove(game, step, input);
    case "begin":
      game.begin(step, input.roles);
      return DONE;
    case "last-round":
      game.callLastRound(step);
      return DONE;
    case "expire":
      if (!game.timers(step.state, "standard").some((timer) => timer.id === input.timer)) {
        return refuse("That timer is no longer running.");
      }
      game.expire(step, input.timer);
      return DONE;
  }
}

function runMove<T extends GameTypes>(
  game: Game<T>,
  step: Step<T>,
  { seat, move, label }: Extract<Input, { type: "move" }>,
): Result {
  if (move.type === "act") {
    const act = game.acts.safeParse(move.act);
    return act.success
      ? game.act(step, seat, act.data, label ?? null)
      : refuse("This game has no such move.");
  }
  const prompt = game.prompts(step.state, seat).find(({ id }) => id === move.prompt);
  if (!prompt) return refuse("That question is closed: it was answered, or its time ran out.");
  const choice = prompt.choices.includes(move.choice)
    ? move.choice
    : prompt.choices.find((offered) => isDeepStrictEqual(offered, move.choice));
  if (choice !== undefined) game.answer(step, prompt, choice);
  else {
    const values = game.values(step.state, prompt);
    const value = values?.schema.safeParse(move.choice);
    if (!value?.success) return refuse(values?.refusal ?? "That is not one of your choices now.");
    game.answer(step, prompt, value.data);
  }
  return DONE;
}
