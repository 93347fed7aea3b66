// Bots play one whole game on a virtual clock, in the order that a live table would run them.

import { minBy } from "es-toolkit";
import { BotSchedule, type BotCommand } from "./schedule";
import { decide, type Input } from "../decide";
import type { Game, GameTypes } from "../game";
import { Match } from "../match";
import type { Prompt } from "../prompt";
import type { Random } from "../random";
import type { RecordedEvent, TableRecord } from "../report/report";
import type { Result } from "../result";
import type { By } from "../seat";

/** A simulated game that gets this far is ended by the bell. */
export const LAST_ROUND = 100;

export interface Setting<T extends GameTypes> {
  number: number;
  options: T["options"];
  /** One per seat. */
  styles: readonly string[];
  random: Random;
}

interface Due {
  at: number;
  body: Input | BotCommand;
}

export function playOut<T extends GameTypes>(
  rules: Game<T>,
  { number, options, styles, random }: Setting<T>,
): TableRecord<T> {
  const match = new Match(rules, styles.length, options);
  const game = sharingWork(match);
  const events: RecordedEvent<T["event"]>[] = [];
  const bots = new BotSchedule(game, match, random);
  let timerStarts = new Map<string, number>();
  let now = 0;

  function run(body: Due["body"], by: By): void {
    if ("seat" in body) bots.complete(body);
    if (body.type === "expire") timerStarts.delete(body.timer);
    if (body.type === "alliance") {
      for (const event of accepted(body, match.decideAlliance(body.seat, body.act, random)))
        match.applyToAlliances(event, null);
    } else {
      for (const event of accepted(body, decide(game, match.state, body, random)))
        events.push({ event, by, at: null });
    }
  }

  function expiriesDue(): Due[] {
    const earlier = timerStarts;
    timerStarts = new Map();
    return game.timers(match.state, "standard").map(({ id, ms, cutToMs }) => {
      const start = earlier.get(id) ?? now;
      timerStarts.set(id, start);
      return { at: Math.max(now, start + (cutToMs ?? ms)), body: { type: "expire", timer: id } };
    });
  }

  run({ type: "begin" }, "instructor");
  let bellCalled = false;
  let clockStart = 0;
  while (!game.outcome(match.state)) {
    if (!bellCalled && game.round(match.state) >= LAST_ROUND) {
      bellCalled = true;
      run({ type: "last-round" }, "instructor");
      continue;
    }
    const next = minBy<Due>([...expiriesDue(), ...bots.turns(styles, now)], ({ at }) => at);
    const bellAt = clockStart + game.about.minutes * 60_000;
    const preparing = game.isPreparing?.(match.state);
    if (game.about.freeForm && !preparing && !bellCalled && (next?.at ?? Infinity) > bellAt) {
      [bellCalled, now] = [true, bellAt];
      run({ type: "last-round" }, "instructor");
      continue;
    }
    if (!next) throw new Error("The game is stuck: no bot will move, and no timer is running.");
    now = next.at;
    if (preparing) clockStart = now;
    run(next.body, next.body.type === "expire" ? "timeout" : "bot");
  }
  if (game.reveal) {
    match.apply(game.reveal.event);
    events.push({ event: game.reveal.event, by: "instructor", at: null });
  }
  const alliances = match.alliances.record();
  return { number, options, participants: [...styles], events, state: match.state, alliances };
}

/**
 * Wraps the match's game so that no work is done twice. Each event is applied to the match as it is
 * decided, which is safe only because a refusal ends the playout. A seat's prompts are built once
 * per state.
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

function accepted<Value>(body: Due["body"], result: Result<Value>): Value {
  if (!result.ok) throw new Error(`${JSON.stringify(body)} was refused: ${result.reason}`);
  return result.value;
}
