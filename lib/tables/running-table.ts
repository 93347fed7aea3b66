// The write path: the table's queue → decide → commit → fold → tell the watchers.

import { nanoid } from "nanoid";
import type { Random } from "@/lib/engine/random";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { Seat } from "@/lib/engine/seat";
import { log } from "@/lib/log";
import { Agenda } from "./agenda";
import { decideCommand, type Command } from "./commands";
import type { Entry } from "./events";
import { foldInto } from "./fold";
import { Queue } from "./queue";
import { RateLimit } from "./rate-limit";
import type { Request } from "./requests";
import type { TableStore } from "./store";
import type { Table } from "./table";
import { deliveryOf, type Message } from "./talk";

/** An appointment this late was missed in an outage, or while the computer slept. */
const OUTAGE_MS = 10_000;
const RETRY_MS = 1000;

const WENT_WRONG = refuse("Something went wrong at this table, so it is paused.");

export interface TableServices {
  store: TableStore;
  random: Random;
}

/** What a table needs of the room that it stands in. */
export interface Host {
  onChange(): void;
  /** Of the apps that share a database, only one runs a session's timers and bots. */
  keepsTime(): Promise<boolean>;
}

export class RunningTable {
  /** From a write that failed until the table has recovered. */
  unsaved = false;
  private readonly queue = new Queue();
  private readonly rateLimit = new RateLimit();
  private readonly agenda: Agenda;
  private alarm: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    readonly table: Table,
    private readonly services: TableServices,
    private readonly host: Host,
  ) {
    this.agenda = new Agenda(table, services.random);
    this.setAlarm();
  }

  submit(command: Command): Promise<Result> {
    return this.inTurn(() => this.execute(command));
  }

  /** The seat is looked up inside the queue, where it cannot change hands. */
  request(participantId: string, id: string, request: Request): Promise<Result> {
    return this.inTurn(async () => {
      const seat = this.table.seatOf(participantId);
      if (seat === null) return refuse("You no longer have a seat at this table.");
      // The prefix keeps one seat's ids from clashing with another's.
      const ownId = `${seat}-${id}`;
      // A retry of what was taken is answered as before, however busy its seat has been since.
      if (this.table.commandIds.has(ownId)) return DONE;
      const flooding = this.rateLimit.admit(seat, request, Date.now());
      if (flooding) return flooding;
      if (request.type === "say") return this.say(ownId, participantId, seat, request);
      return this.execute({ id: ownId, by: "person", order: { ...request, seat } }, participantId);
    });
  }

  /** Reads what another app has added to the log. */
  catchUp(): Promise<void> {
    return this.inTurn(async () => {
      if (await this.services.store.catchUp(this.table)) this.moveOn();
    });
  }

  /** Runs a game's own code. If that throws, this table is paused and the others play on. */
  attempt<Value>(work: (table: Table) => Value): Value | null {
    try {
      return work(this.table);
    } catch (error) {
      if (this.table.isOver || this.table.clock.pause?.why === "fault") return null;
      log.error({ error, table: this.table.id }, "A table went wrong, and was paused.");
      this.submit({ id: nanoid(), by: "timeout", order: { type: "halt" } }).catch(() => undefined);
      return null;
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.alarm);
    await this.queue.drained();
  }

  /** All that can still throw in a job is the database. */
  private inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    return this.queue.run(() =>
      job().catch((error: unknown) => {
        if (!this.unsaved) log.error({ error, table: this.table.id }, "A table cannot be saved.");
        this.unsaved = true;
        this.moveOn();
        throw error;
      }),
    );
  }

  private async execute(command: Command, participantId: string | null = null): Promise<Result> {
    const { table } = this;
    const { store, random } = this.services;
    const { id, by, order } = command;
    while (!table.commandIds.has(id)) {
      const decided = this.attempt(() => decideCommand(table, command, random)) ?? WENT_WRONG;
      if (!decided.ok) return decided;
      if (decided.value.length === 0) break;
      // The text goes first: without its entry it is never shown, and so does no harm.
      if ("text" in order && order.text)
        await store.saveLabel(table, id, order.text, participantId);
      const seat = "seat" in order ? order.seat : null;
      await this.commit({ commandId: id, by, seat, events: decided.value });
    }
    return DONE;
  }

  private async say(
    id: string,
    participantId: string,
    seat: Seat,
    { channel, text }: Extract<Request, { type: "say" }>,
  ): Promise<Result> {
    while (!this.table.commandIds.has(id)) {
      const delivery = this.attempt((table) => deliveryOf(table, seat, channel)) ?? WENT_WRONG;
      if (!delivery.ok) return delivery;
      const message = { id, at: Date.now(), participantId, seat, ...delivery.value, text };
      await this.services.store.saveMessage(this.table, message);
      await this.commit({ commandId: id, by: "person", seat, events: [] }, [message]);
    }
    return DONE;
  }

  /**
   * Its place may be taken, by another app or by a write whose answer was lost. Then this reads
   * what is there instead, and the caller decides again.
   */
  private async commit(draft: Omit<Entry, "sequence" | "at">, said: Message[] = []): Promise<void> {
    const { table } = this;
    const { store } = this.services;
    const entry = { ...draft, sequence: table.sequence + 1, at: Date.now() };
    if (await store.append(table, entry)) foldInto(table, [entry], said);
    else if (!(await store.catchUp(table))) throw new Error("A table is ahead of its stored log.");
    if (table.isOver) store.markOver(table);
    this.moveOn();
  }

  private moveOn(): void {
    this.setAlarm();
    this.host.onChange();
  }

  private setAlarm(notBefore = 0): void {
    clearTimeout(this.alarm);
    if (this.closed) return;
    const now = Date.now();
    const at = this.unsaved ? now + RETRY_MS : this.attempt(() => this.agenda.next(now))?.at;
    if (at === undefined) return;
    this.alarm = setTimeout(
      () => this.inTurn(() => this.wake()).catch(() => undefined),
      Math.max(at, notBefore, now) - now,
    );
  }

  private async wake(): Promise<void> {
    if (this.unsaved) return this.recover();
    if (!(await this.host.keepsTime())) return this.setAlarm(Date.now() + RETRY_MS);
    const now = Date.now();
    const due = this.attempt(() => this.agenda.next(now));
    if (due && now - due.at > OUTAGE_MS) return this.recover();
    if (due && due.at <= now) {
      this.agenda.strike(due);
      await this.execute({ id: nanoid(), by: due.by, order: due.order });
    }
    this.setAlarm();
  }

  private async recover(): Promise<void> {
    await this.services.store.catchUp(this.table);
    await this.execute({ id: nanoid(), by: "timeout", order: { type: "recover" } });
    this.agenda.forgetPlans();
    this.unsaved = false;
    this.moveOn();
  }
}
