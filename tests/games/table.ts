// A table for rule tests, of any game. Given: events or a state. When: moves. Then: what it shows.

import { isDeepStrictEqual } from "node:util";
import { decide, type Input } from "@/lib/engine/decide";
import type { Game, GameTypes } from "@/lib/engine/game";
import { phraseToText } from "@/lib/engine/phrase";
import type { Prompt } from "@/lib/engine/prompt";
import { seededRandom, type Random } from "@/lib/engine/random";
import type { TableRecord } from "@/lib/engine/report/report";
import { seatsUpTo, type By, type Seat, type Viewer } from "@/lib/engine/seat";
import { actInput, answerInput, frozen } from "./playthrough";

/** A move that the rules refuse throws their reason, and leaves the table as it was. */
export class TestTable<T extends GameTypes> {
  state: T["state"];
  random: Random = seededRandom(1);
  private readonly options: T["options"];
  private readonly log: { event: T["event"]; state: T["state"] }[] = [];

  constructor(
    readonly game: Game<T>,
    readonly seatCount: number,
    options: Partial<T["options"]> = {},
  ) {
    this.options = game.options.parse(options);
    this.state = game.initial(seatCount, this.options);
  }

  /** Takes these events as having happened, with no rule consulted. */
  given(...events: T["event"][]): this {
    for (const event of events) {
      this.state = frozen(this.game.evolve(this.state, event));
      this.log.push({ event, state: this.state });
    }
    return this;
  }

  send(input: Input): this {
    const result = decide(this.game, this.state, input, this.random);
    if (!result.ok) throw new Error(result.reason);
    return this.given(...result.value);
  }

  /** Answers the seat's prompt that offers this choice, or else its first. */
  answer(seat: Seat, choice: T["choice"]): this {
    const prompts = this.prompts(seat);
    const offers = ({ choices }: Prompt): boolean =>
      choices.some((each) => isDeepStrictEqual(each, choice));
    return this.send(answerInput(seat, (prompts.find(offers) ?? prompts[0])?.id ?? "", choice));
  }

  act(seat: Seat, act: T["act"]): this {
    return this.send(actInput(seat, act));
  }

  /** Lets the first running timer run out. */
  timeOut(): this {
    return this.send({
      type: "expire",
      timer: this.game.timers(this.state, "standard")[0]?.id ?? "",
    });
  }

  prompts(seat: Seat): Prompt<T["choice"]>[] {
    return this.game.prompts(this.state, seat);
  }

  /** The seats that the table is waiting for, on a prompt of this kind. */
  awaited(kind: string): Seat[] {
    return seatsUpTo(this.seatCount).filter((seat) =>
      this.prompts(seat).some((prompt) => prompt.kind === kind && !prompt.optional),
    );
  }

  view(viewer: Viewer): T["view"] {
    return this.game.view(this.state, viewer);
  }

  events<Type extends T["event"]["type"]>(type: Type): Extract<T["event"], { type: Type }>[] {
    return this.log.flatMap(({ event }) =>
      event.type === type ? [event as Extract<T["event"], { type: Type }>] : [],
    );
  }

  /** The game as a report is given it, with every event put down to the same cause. */
  record(by: By = "person"): TableRecord<T> {
    return {
      number: 1,
      options: this.options,
      participants: seatsUpTo(this.seatCount).map((seat) => `P${seat}`),
      events: this.log.map(({ event }) => ({ event, by, at: null })),
      state: this.state,
      alliances: [],
    };
  }

  notices(viewer: Viewer): T["notice"][] {
    return this.log.flatMap(({ event, state }) => this.game.notice(event, state, viewer) ?? []);
  }

  /** The history as this viewer reads it, with seat 3 written as "P3". */
  lines(viewer: Viewer): string[] {
    return this.notices(viewer).map((notice) =>
      phraseToText(this.game.word(notice).text, (seat) => `P${seat}`),
    );
  }
}
