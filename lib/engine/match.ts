import { Alliances } from "./alliances/alliances";
import { decideAlliance, type Actor } from "./alliances/decide";
import type { AllianceAct, AllianceEvent } from "./alliances/events";
import type { Witnessed } from "./bots/bot";
import type { Game, GameTypes } from "./game";
import type { Random } from "./random";
import type { Result } from "./result";
import { seatsUpTo, type Seat } from "./seat";
import { turnOrRound } from "./turn";

/** A game folded from its events, with what each seat has seen on the way, and its alliances. */
export class Match<T extends GameTypes = GameTypes> implements Witnessed<T> {
  state: T["state"];
  readonly histories: T["notice"][][];
  readonly alliances: Alliances;
  standIns: Seat[] = [];
  private eventCount = 0;

  constructor(
    readonly game: Game<T>,
    seatCount: number,
    options: T["options"],
  ) {
    this.state = game.initial(seatCount, options);
    this.histories = seatsUpTo(seatCount).map(() => []);
    this.alliances = new Alliances(seatCount);
  }

  get allies(): Seat[][] {
    return this.alliances.allies;
  }

  apply(event: T["event"]): void {
    this.eventCount++;
    this.state = this.game.evolve(this.state, event);
    this.histories.forEach((history, index) => {
      const notice = this.game.notice(event, this.state, index + 1);
      if (notice !== null) history.push(notice);
    });
  }

  /** What the rules of alliances need to know of the game. */
  actor(seat: Seat): Actor {
    const { game, state, histories } = this;
    const talk = game.talk(state, seat);
    return { seat, seatCount: histories.length, round: game.round(state), talk };
  }

  decideAlliance(seat: Seat, act: AllianceAct, random: Random): Result<AllianceEvent[]> {
    return decideAlliance(this.alliances.state, this.actor(seat), act, random);
  }

  applyToAlliances(event: AllianceEvent, at: number | null): void {
    const turn = turnOrRound(this.game, this.state);
    this.alliances.apply(event, { event: this.eventCount, turn, at });
  }
}
