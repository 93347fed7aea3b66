// What a table will do by itself, and when: timers, the bell, bots' moves, and pausing when left.

import { planFor } from "@/lib/engine/bot";
import type { Random } from "@/lib/engine/random";
import { atSeat, type By, type Seat } from "@/lib/engine/seat";
import type { Order } from "./commands";
import type { Table } from "./table";

export const IDLE_MS = 5 * 60_000;

export interface Appointment {
  at: number;
  by: By;
  order: Order;
}

export class Agenda {
  /** Each bot's plan, with what it had seen when it made it. */
  private readonly plans = new Map<Seat, { seen: string; move: Appointment | null }>();

  constructor(
    private readonly table: Table,
    private readonly random: Random,
  ) {}

  next(now: number): Appointment | null {
    const { table } = this;
    if (table.isOver || table.clock.pause) {
      this.forgetPlans();
      return null;
    }
    const timed = (at: number, order: Order): Appointment => ({ at, by: "timeout", order });
    const due = table.clock
      .expiries()
      .map(({ id, at }) => timed(at, { type: "expire", timer: id }));
    const bellAt = table.clock.bellAt();
    if (bellAt !== null) due.push(timed(bellAt, { type: "last-round" }));
    if (table.holders.some((holder) => "participant" in holder)) {
      due.push(timed(table.attendedAt + IDLE_MS, { type: "doze" }));
    }
    for (const seat of table.seats) {
      const move = this.botMove(seat, now);
      if (move) due.push(move);
    }
    return due.sort((a, b) => a.at - b.at)[0] ?? null;
  }

  /** Call it once an appointment has been kept, so that a bot thinks afresh whatever came of it. */
  strike({ order }: Appointment): void {
    if (order.type === "move") this.plans.delete(order.seat);
  }

  forgetPlans(): void {
    this.plans.clear();
  }

  private botMove(seat: Seat, now: number): Appointment | null {
    const { table } = this;
    const style = table.botAt(seat);
    if (style === null) return null;
    const seen = [
      atSeat(table.match.histories, seat).length,
      ...table.prompts(seat).map(({ id }) => id),
    ].join();
    const standing = this.plans.get(seat);
    if (standing?.seen === seen) return standing.move;

    const plan = planFor(table.game, table.match, seat, style, this.random);
    const move: Appointment | null = plan && {
      at: now + plan.thinkMs,
      by: "bot",
      order: { type: "move", seat, move: plan.move },
    };
    this.plans.set(seat, { seen, move });
    return move;
  }
}
