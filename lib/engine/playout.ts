// Bots play one whole game on a virtual clock, in the order that a live table would run them.

import { planFor } from "./bot";
import { decide, type Input } from "./decide";
import type { Game, GameTypes } from "./game";
import { Match } from "./match";
import type { Prompt } from "./prompt";
import type { Random } from "./random";
import type { RecordedEvent, TableRecord } from "./report";
import { atSeat, seatsUpTo, type By, type Seat } from "./seat";

/** A simulated game that gets this far is ended by the bell. */
export const LAST_ROUND = 100;

export interface Setting<T extends GameTypes> {
  number: number;
  options: T["options"];
  /** One a seat. */
  styles: readonly string[];
  random: Random;
}

interface Due {
  at: number;
  input: Input;
}

/** A bot's next move, with what it had seen when it planned it. */
interface Planned {
  seen: number;
  prompts: Prompt[];
  due: Due | null;
}

export function playOut<T extends GameTypes>(
  rules: Game<T>,
  { number, options, styles, random }: Setting<T>,
): TableRecord<T> {
  const match = new Match(rules, styles.length, options);
  const game = sharingWork(match);
  const seats = seatsUpTo(styles.length);
  const events: RecordedEvent<T["event"]>[] = [];
  const plans = new Map<Seat, Planned>();
  let timerStarts = new Map<string, number>();
  let now = 0;

  function run(input: Input, by: By): void {
    const result = decide(game, match.state, input, random);
    if (!result.ok) throw new Error(`${JSON.stringify(input)} was refused: ${result.reason}`);
    for (const event of result.value) events.push({ event, by, at: null });
    if (input.type === "move") plans.delete(input.seat);
    if (input.type === "expire") timerStarts.delete(input.timer);
  }

  function moveDue(seat: Seat): Due | null {
    const seen = atSeat(match.histories, seat).length;
    const prompts = game.prompts(match.state, seat);
    const kept = plans.get(seat);
    if (kept?.seen === seen && sameIds(kept.prompts, prompts)) return kept.due;
    const plan = planFor(game, match, seat, atSeat(styles, seat), random);
    const due: Due | null = plan && {
      at: now + plan.thinkMs,
      input: { type: "move", seat, move: plan.move },
    };
    plans.set(seat, { seen, prompts, due });
    return due;
  }

  function expiriesDue(): Due[] {
    const earlier = timerStarts;
    timerStarts = new Map();
    return game.timers(match.state, "standard").map(({ id, ms, cutToMs }) => {
      const start = earlier.get(id) ?? now;
      timerStarts.set(id, start);
      return { at: Math.max(now, start + (cutToMs ?? ms)), input: { type: "expire", timer: id } };
    });
  }

  run({ type: "begin" }, "instructor");
  let bellCalled = false;
  while (!game.outcome(match.state)) {
    if (!bellCalled && game.round(match.state) >= LAST_ROUND) {
      bellCalled = true;
      run({ type: "last-round" }, "instructor");
      continue;
    }
    const next = earliest([...expiriesDue(), ...seats.map(moveDue)]);
    if (!next) throw new Error("The game is stuck: no bot will move, and no timer is running.");
    now = next.at;
    run(next.input, next.input.type === "move" ? "bot" : "timeout");
  }
  const alliances = match.alliances.record();
  return { number, options, participants: [...styles], events, state: match.state, alliances };
}

/**
 * The match's game, made to do nothing twice. Each event goes into the match as it is decided, which
 * is safe only because a refusal ends the playout; and a seat's prompts are built once a state.
 */
function sharingWork<T extends GameTypes>(match: Match<T>): Game<T> {
  let known: Prompt<T["choice"]>[][] = [];
  return {
    ...match.game,
    evolve(_, event) {
      match.apply(event);
      known = [];
      return match.state;
    },
    prompts: (state, seat) => (known[seat - 1] ??= match.game.prompts(state, seat)),
  };
}

function sameIds(a: readonly Prompt[], b: readonly Prompt[]): boolean {
  return a.length === b.length && a.every(({ id }, index) => id === b[index]?.id);
}

function earliest(dues: readonly (Due | null)[]): Due | null {
  return dues.reduce((first, due) => (due && (!first || due.at < first.at) ? due : first), null);
}
