// What a table will do by itself, and when: timers, the bell, bots' moves, and pausing when left.

import { BotSchedule } from "@/lib/engine/bots/schedule";
import type { Random } from "@/lib/engine/random";
import type { By } from "@/lib/engine/seat";
import type { Command } from "../commands";
import type { Table } from "../table";

const IDLE_MS = 5 * 60_000;

export interface ScheduledCommand {
  at: number;
  by: By;
  body: Command;
}

export class Scheduler {
  private readonly bots: BotSchedule;

  constructor(
    private readonly table: Table,
    random: Random,
  ) {
    this.bots = new BotSchedule(table.game, table.match, random);
  }

  next(now: number): ScheduledCommand | null {
    const { table } = this;
    if (table.isOver || table.clock.pause) {
      this.forgetPlans();
      return null;
    }
    const timed = (at: number, body: Command): ScheduledCommand => ({ at, by: "timeout", body });
    const due = table.clock
      .expiries()
      .map(({ id, at }) => timed(at, { type: "expire", timer: id }));
    const bellAt = table.clock.bellAt();
    if (bellAt !== null) due.push(timed(bellAt, { type: "last-round" }));
    if (table.occupancy.seated.length > 0 && !table.game.about.freeForm && !table.onPaper) {
      due.push(timed(this.idleAt, { type: "idle-pause" }));
    }
    const styles = table.seats.map((seat) => table.botAt(seat));
    for (const turn of this.bots.turns(styles, now, table.clock.stretch))
      due.push({ ...turn, by: "bot" });
    return due.sort((a, b) => a.at - b.at)[0] ?? null;
  }

  /**
   * Bots could play on for ever, so a pause takes the place of their move once nobody is playing or
   * watching. Timers are left to run, since people may be bargaining aloud with their phones asleep.
   */
  unlessUnwatched(due: ScheduledCommand, unwatchedMs: number): ScheduledCommand {
    const isForgotten = due.by === "bot" && due.at >= this.idleAt && unwatchedMs >= IDLE_MS;
    return isForgotten ? { at: due.at, by: "timeout", body: { type: "unwatched-pause" } } : due;
  }

  /** Call it once a scheduled command has run, so that its bot plans afresh whatever came of it. */
  complete({ body }: ScheduledCommand): void {
    if (body.type === "move" || body.type === "alliance") this.bots.complete(body);
  }

  forgetPlans(): void {
    this.bots.clear();
  }

  private get idleAt(): number {
    return this.table.attention.attendedAt + IDLE_MS * this.table.clock.stretch;
  }
}
