// The write path: the table's queue → decide → commit → fold → tell the watchers.

import { nanoid } from "nanoid";
import type { Random } from "@/lib/engine/random";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";
import { Agenda } from "./agenda";
import { decideCommand, type Command } from "./commands";
import { Queue } from "./queue";
import { RateLimit } from "./rate-limit";
import type { Request } from "./requests";
import type { TableStore } from "./store";
import type { Table } from "./table";
import { deliveryOf } from "./talk";

/** An appointment this late was missed in an outage, or while the computer slept. */
const OUTAGE_MS = 10_000;
const RETRY_MS = 1000;

export interface TableServices {
  store: TableStore;
  random: Random;
}

export class RunningTable {
  private readonly queue = new Queue();
  private readonly rateLimit = new RateLimit();
  private readonly agenda: Agenda;
  private alarm: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    readonly table: Table,
    private readonly services: TableServices,
    private readonly onChange: () => void,
  ) {
    this.agenda = new Agenda(table, services.random);
    this.setAlarm();
  }

  submit(command: Command): Promise<Result> {
    return this.queue.run(() => this.execute(command));
  }

  /** The seat is looked up inside the queue, where it cannot change hands. */
  request(participantId: string, id: string, request: Request): Promise<Result> {
    return this.queue.run(async () => {
      const seat = this.table.seatOf(participantId);
      if (seat === null) return refuse("You no longer have a seat at this table.");
      // The prefix keeps one seat's ids from clashing with another's.
      const ownId = `${seat}-${id}`;
      // A retry of what was taken is answered as before, however busy its seat has been since.
      if (this.table.commandIds.has(ownId) || this.table.journal.hasMessage(ownId)) return DONE;
      const flooding = this.rateLimit.admit(seat, request, Date.now());
      if (flooding) return flooding;
      if (request.type === "say") return this.say(ownId, participantId, seat, request);
      return this.execute({ id: ownId, by: "person", order: { ...request, seat } }, participantId);
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.alarm);
    await this.queue.drained();
  }

  private async execute(command: Command, participantId: string | null = null): Promise<Result> {
    const { table } = this;
    const { store, random } = this.services;
    const { id, by, order } = command;
    while (!table.commandIds.has(id)) {
      const decided = decideCommand(table, command, random);
      if (!decided.ok) return decided;
      if (decided.value.length === 0) break;

      // The text goes first: without its entry it is never shown, and so does no harm.
      if ("text" in order && order.text)
        await store.saveLabel(table, id, order.text, participantId);
      const entry = {
        sequence: table.sequence + 1,
        commandId: id,
        by,
        seat: "seat" in order ? order.seat : null,
        at: Date.now(),
        events: decided.value,
      };
      // If its place is taken, by a write whose answer was lost, read what is there and decide again.
      if (await store.append(table, entry)) table.apply(entry);
      else await store.catchUp(table);
      if (order.type === "recover") this.agenda.forgetPlans();
      if (table.isOver) store.markOver(table);
      this.setAlarm();
      this.onChange();
    }
    return DONE;
  }

  private async say(
    id: string,
    participantId: string,
    seat: Seat,
    { channel, text }: Extract<Request, { type: "say" }>,
  ): Promise<Result> {
    const { table } = this;
    const delivery = deliveryOf(table, seat, channel);
    if (!delivery.ok) return delivery;
    const message = {
      id,
      at: Date.now(),
      participantId,
      seat,
      ...delivery.value,
      text,
      afterSequence: table.sequence,
    };
    await this.services.store.saveMessage(table, message);
    table.hear(message);
    this.onChange();
    return DONE;
  }

  private setAlarm(): void {
    clearTimeout(this.alarm);
    const next = this.closed ? null : this.agenda.next(Date.now());
    if (!next) return;
    this.alarm = setTimeout(() => this.wake(), next.at - Date.now());
  }

  private wake(): void {
    this.queue
      .run(async () => {
        await this.keepAppointment();
        this.setAlarm();
      })
      .catch((error: unknown) => {
        console.error(`Table ${this.table.number} could not move on, and will try again.`, error);
        if (!this.closed) this.alarm = setTimeout(() => this.wake(), RETRY_MS);
      });
  }

  private async keepAppointment(): Promise<void> {
    const now = Date.now();
    const due = this.agenda.next(now);
    if (!due || due.at > now) return;
    if (now - due.at > OUTAGE_MS) {
      await this.execute({ id: nanoid(), by: "timeout", order: { type: "recover" } });
      return;
    }
    this.agenda.strike(due);
    await this.execute({ id: nanoid(), by: due.by, order: due.order });
  }
}
