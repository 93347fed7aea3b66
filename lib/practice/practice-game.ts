// A practice game on a real table that is never stored, with a clock that jumps from one thing to
// the next. The same calls always lead to the same game.

import { minBy } from "es-toolkit";
import { situationOf } from "@/lib/engine/bots/bot";
import { BotSchedule } from "@/lib/engine/bots/schedule";
import { decide } from "@/lib/engine/decide";
import type { Game } from "@/lib/engine/game";
import { LEARNER, type Advice, type Practice } from "@/lib/engine/optional/practice";
import type { Prompt } from "@/lib/engine/prompt";
import { seededRandom, type Random } from "@/lib/engine/random";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { By } from "@/lib/engine/seat";
import type { ScheduledCommand } from "@/lib/tables/time/scheduler";
import { decideCommand, type Command } from "@/lib/tables/commands";
import type { LoggedEvent, Opening } from "@/lib/tables/log/events";
import type { StudentCommand } from "@/lib/tables/requests";
import { Table } from "@/lib/tables/table";
import { deliveryOf } from "@/lib/tables/talk";

export class PracticeGame {
  readonly table: Table;
  /** In milliseconds from the deal. */
  now = 0;
  private readonly practice: Practice;
  private readonly random: Random;
  private readonly bots: BotSchedule;
  /** The learner has made an offer or the like, which the bots may answer at once. */
  private awaitsReply = false;
  private messages = 0;

  constructor(
    game: Game,
    private readonly learnerId: string,
  ) {
    if (!game.practice) throw new Error(`${game.about.title} has no practice.`);
    const { options, bots, seed } = (this.practice = game.practice);
    const holders = [{ participant: learnerId }, ...bots.map((bot) => ({ bot }))];
    const opening: Opening = { type: "table/opened", options, pace: "off", minutes: null, holders };
    this.random = seededRandom(seed);
    this.table = new Table({ id: "practice", number: 1, game }, opening, this.now);
    this.bots = new BotSchedule(game, this.table.match, this.random);
    const begun = decide(game, this.table.match.state, { type: "begin" }, this.random);
    if (!begun.ok) throw new Error(begun.reason);
    this.record([opening, ...begun.value], "instructor");
  }

  /** While it is, no timer runs and no bot hurries them. */
  get isLearnersMove(): boolean {
    const { game, match } = this.table;
    const waitsFor = (prompt: Prompt): boolean =>
      this.practice.waitsFor?.(prompt, game.view(match.state, LEARNER)) ?? !prompt.optional;
    return this.table.prompts(LEARNER).some(waitsFor);
  }

  advice(): Advice {
    const { game, match } = this.table;
    const { sequence } = this.table.log;
    // The coach has its own random numbers, so that asking it does not change the game.
    return this.practice.coach(situationOf(game, match, LEARNER, seededRandom(sequence)));
  }

  request(request: StudentCommand): Result {
    if (request.type === "say") return this.say(request);
    if (request.type !== "move" && request.type !== "alliance")
      return refuse("That is not part of a practice.");
    this.awaitsReply = request.type === "alliance" || request.move.type === "act";
    return this.execute({ ...request, seat: LEARNER }, "person");
  }

  /** Lets the next bot move or the next timer end, and says which. Null when nothing will. */
  advance(): By | null {
    const due = this.next();
    if (!due) return null;
    const { at, body, by } = due;
    this.now = Math.max(this.now, at);
    if (body.type === "move" || body.type === "alliance") this.bots.complete(body);
    const done = this.execute(body, by);
    if (!done.ok) throw new Error(`A practice’s own ${body.type} was refused: ${done.reason}`);
    return by;
  }

  private next(): ScheduledCommand | null {
    const { table, isLearnersMove } = this;
    if (table.isOver || (isLearnersMove && !this.awaitsReply)) return null;
    const styles = table.seats.map((seat) => table.botAt(seat));
    const turns = this.bots
      .turns(styles, this.now)
      // A bot answers an invitation, but sends none: a first game has enough in it.
      .filter(({ body }) => body.type === "move" || /accept|decline/.test(body.act.type))
      .filter(({ patient }) => !(patient && isLearnersMove))
      .map(({ at, body }): ScheduledCommand => ({ at, body, by: "bot" }));
    const isUntimed = isLearnersMove || table.game.about.freeForm;
    const expiries = (isUntimed ? [] : table.clock.expiries()).map(
      ({ id, at }): ScheduledCommand => ({
        at,
        body: { type: "expire", timer: id },
        by: "timeout",
      }),
    );
    return minBy([...turns, ...expiries], ({ at }) => at) ?? null;
  }

  private execute(body: Command, by: By): Result {
    const { table } = this;
    const id = `entry-${table.log.sequence}`;
    const decided = decideCommand(table, id, body, this.random);
    if (!decided.ok) return decided;
    if ("text" in body && body.text) table.keepText(id, body.text);
    const wasLearnersMove = this.isLearnersMove;
    this.record(decided.value, by);
    if (!wasLearnersMove) this.awaitsReply &&= !this.isLearnersMove;

    const { game, match, controls, isOver } = table;
    if (isOver && table.awaitsReveal) return this.execute({ type: "reveal" }, "instructor");
    const isLast = game.round(match.state) >= (this.practice.rounds ?? Infinity);
    return isLast && !controls.lastRound && !isOver
      ? this.execute({ type: "last-round" }, "timeout")
      : DONE;
  }

  private record(events: LoggedEvent[], by: By): void {
    const sequence = this.table.log.sequence + 1;
    this.table.apply({ sequence, commandId: `${sequence}`, by, seat: null, at: this.now, events });
  }

  private say({ channel, text }: Extract<StudentCommand, { type: "say" }>): Result {
    const delivery = deliveryOf(this.table, LEARNER, channel);
    if (!delivery.ok) return delivery;
    this.table.hear({
      ...delivery.value,
      id: `message-${++this.messages}`,
      at: this.now,
      participantId: this.learnerId,
      seat: LEARNER,
      text,
    });
    return DONE;
  }
}
