import type { Witnessed } from "./bot";
import type { Game, GameTypes } from "./game";
import { seatsUpTo } from "./seat";

/** A game folded from its events, with what each seat has seen on the way. */
export class Match<T extends GameTypes = GameTypes> implements Witnessed<T> {
  state: T["state"];
  readonly histories: T["notice"][][];

  constructor(
    readonly game: Game<T>,
    seatCount: number,
    options: T["options"],
  ) {
    this.state = game.initial(seatCount, options);
    this.histories = seatsUpTo(seatCount).map(() => []);
  }

  apply(event: T["event"]): void {
    this.state = this.game.evolve(this.state, event);
    this.histories.forEach((history, index) => {
      const notice = this.game.notice(event, this.state, index + 1);
      if (notice !== null) history.push(notice);
    });
  }
}
