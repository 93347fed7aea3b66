// A case is prepared at a table of the student's own, which is never stored. Their acts are made
// again at the real one, under the same rules.

import { decide } from "@/lib/engine/decide";
import type { Game } from "@/lib/engine/game";
import { seededRandom, type Random } from "@/lib/engine/random";
import { DONE, type Result } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";

export class Rehearsal {
  readonly events: { type: string }[] = [];

  constructor(
    private readonly game: Game,
    public state: unknown,
    private readonly random: Random,
  ) {}

  /** A table where each role has one seat, with the options that give time to prepare. */
  static alone(game: Game): Rehearsal {
    const roles = (game.about.roles ?? []).map((_, role) => role);
    const state = game.initial(roles.length, game.options.parse({}));
    const rehearsal = new Rehearsal(game, state, seededRandom(0));
    rehearsal.begin(roles);
    return rehearsal;
  }

  begin(roles?: number[]): void {
    const begun = this.take(decide(this.game, this.state, { type: "begin", roles }, this.random));
    if (!begun.ok) throw new Error(begun.reason);
  }

  act(seat: Seat, act: unknown): Result {
    const input = { type: "move", seat, move: { type: "act", act } } as const;
    return this.take(decide(this.game, this.state, input, this.random));
  }

  /** An act that no longer fits, because the case has been edited since, is left out. */
  repeat(seat: Seat, acts: unknown[]): this {
    for (const act of acts) this.act(seat, act);
    return this;
  }

  private take(decided: Result<{ type: string }[]>): Result {
    if (!decided.ok) return decided;
    this.events.push(...decided.value);
    for (const event of decided.value) this.state = this.game.evolve(this.state, event);
    return DONE;
  }
}
