// Two games that one viewer cannot tell apart, though their secrets differ.

import { decide, type Input } from "@/lib/engine/decide";
import type { Game } from "@/lib/engine/game";
import { seededRandom } from "@/lib/engine/random";
import { seatsUpTo, type Viewer } from "@/lib/engine/seat";
import { gasworks } from "@/lib/games/case/built-in/gasworks";
import type { Event } from "@/lib/games/case/events";
import { negotiationCase } from "@/lib/games/case/game";
import { withOtherSecrets } from "../../games/case/kit";

interface Twin {
  /** When it is not the built-in one. */
  scenario?: object;
  state: unknown;
  /** One list a command. */
  log: { type: string }[][];
  /** All that the viewer may know of the last command and of where it left the game. */
  seen: string;
}

export const TWIN_SEATS = 6;
const STEPS = 60;

/**
 * A case twice, with other briefs, points and plans for every role but the viewer's. A student's
 * table has an offer on it, and the room's has made a deal that is not yet revealed.
 */
export function caseTwins(viewer: 1 | "public") {
  const other = withOtherSecrets(gasworks, viewer === 1 ? 0 : null, seededRandom(1));
  return [gasworks, other].map((scenario, side): Omit<Twin, "seen"> => {
    const terms = { deal: gasworks.issues!.map(() => 1) };
    const events: Event[] = [
      { type: "roles-given", roles: [...scenario.roles.keys()] },
      { type: "prepared", seat: 2, plan: { target: 70 + side, walkAway: 50, guesses: [] } },
      { type: "checked", seat: 2, question: 0, option: side, right: side === 0 },
      { type: "bargaining-began" },
      { type: "proposed", offer: 1, seat: 2, terms, counters: null, agreed: false },
    ];
    if (viewer === "public") {
      for (const seat of [1, 3, 4, 5, 6]) events.push({ type: "signed", offer: 1, seat });
      events.push({ type: "ended", ending: "deal", offer: 1 });
    }
    const { evolve, initial, options } = negotiationCase.build(scenario);
    const state = events.reduce(evolve, initial(TWIN_SEATS, options.parse({})));
    return { scenario, state, log: events.map((event) => [event]) };
  }) as [Twin, Twin];
}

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
