// Two games that one viewer cannot tell apart, though their secrets differ.

import { decide, type Input } from "@/lib/engine/decide";
import type { Game } from "@/lib/engine/game";
import { seededRandom } from "@/lib/engine/random";
import { seatsUpTo, type Viewer } from "@/lib/engine/seat";

interface Twin {
  state: unknown;
  /** One list a command. */
  log: { type: string }[][];
  /** All that the viewer may know of the last command and of where it left the game. */
  seen: string;
}

export const TWIN_SEATS = 6;
const STEPS = 60;

export function twinsFor(game: Game, viewer: Viewer) {
  const random = seededRandom(1);

  function after({ state, log }: Twin, input: Input): Twin | null {
    const decided = decide(game, state, input, random);
    if (!decided.ok) return null;
    const notices = decided.value.map((event) =>
      game.notice(event, (state = game.evolve(state, event)), viewer),
    );
    const prompts = typeof viewer === "number" ? game.prompts(state, viewer) : [];
    const seen = JSON.stringify([
      notices.filter((each) => each !== null),
      game.view(state, viewer),
      prompts,
    ]);
    return game.outcome(state) ? null : { state, log: [...log, decided.value], seen };
  }

  function inputs({ state }: Twin): Input[] {
    const moves = seatsUpTo(TWIN_SEATS).flatMap((seat) =>
      game.prompts(state, seat).flatMap(({ id, choices, optional }) =>
        optional
          ? []
          : choices.map((choice): Input => ({
              type: "move",
              seat,
              move: { type: "answer", prompt: id, choice },
            })),
      ),
    );
    const expiries = game
      .timers(state, "off")
      .map(({ id }): Input => ({ type: "expire", timer: id }));
    return random.shuffle(moves.length > 0 ? moves : expiries);
  }

  const blank = { state: game.initial(TWIN_SEATS, game.options.parse({})), log: [], seen: "" };
  const deals = new Map<string, Twin>();
  let pair: [Twin, Twin] | undefined;
  while (!pair) {
    const deal = after(blank, { type: "begin" })!;
    const alike = deals.get(deal.seen);
    if (alike) pair = [alike, deal];
    deals.set(deal.seen, deal);
  }

  // They are left where no timer runs, so that neither moves on while it is looked at.
  let atRest = pair;
  for (let step = 0; step < STEPS; step++) {
    const [first, second]: [Twin, Twin] = pair;
    const next = after(first, inputs(first)[0]!);
    const match: Twin | null | undefined =
      next &&
      inputs(second)
        .map((input) => after(second, input))
        .find((twin) => twin?.seen === next.seen);
    if (next && match) pair = [next, match];
    if (game.timers(pair[0].state, "off").length === 0) atRest = pair;
  }
  return atRest;
}
