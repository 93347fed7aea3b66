// The write path: the table's queue → decide → commit → fold → tell the watchers.

import { nanoid } from "nanoid";
import pLimit from "p-limit";
import type { Random } from "@/lib/engine/random";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { By, Seat } from "@/lib/engine/seat";
import { log } from "@/lib/log";
import { SLACK_MS, uptime } from "@/lib/uptime";
import { Scheduler } from "./time/scheduler";
import { decideCommand, type Command } from "./commands";
import type { Entry } from "./log/events";
import { foldInto } from "./log/fold";
import { Outages } from "./time/outages";
import { RateLimit } from "./rate-limit";
import type { StudentCommand } from "./requests";
import type { TableStore } from "./log/store";
import type { Table } from "./table";
import { deliveryOf, type Message } from "./talk";

/** If a scheduled command is this late, no app was running to carry it out. */
const UNKEPT_MS = 10_000;
const RETRY_MS = 1000;

const WENT_WRONG = refuse("Something went wrong at this table, so it is paused.");

type Draft = Omit<Entry, "sequence" | "at"> & { at?: number };

export interface TableServices {
  store: TableStore;
  random: Random;
  /** When the app started, on the wall clock. */
  startedAt: number;
}

/** What a table needs from its session. */
export interface Host {
  onChange(): void;
  /** Of the apps that share a database, only one runs a session's timers and bots. */
  keepsTime(): Promise<boolean>;
  /** How long it is since anyone looked at any page of the session. */
  unwatchedMs(): number;
}

export class RunningTable {
  /** From a write that failed until the table has recovered. */
  unsaved = false;
  private readonly queue = pLimit(1);
  private readonly rateLimit = new RateLimit();
  private readonly scheduler: Scheduler;
  private readonly outages: Outages;
  private readonly stopListening: () => void;
  private lastFailure: { error: unknown } | null = null;
  private alarm: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    readonly table: Table,
    private readonly services: TableServices,
    private readonly host: Host,
  ) {
    this.scheduler = new Scheduler(table, services.random);
    this.outages = new Outages(table.clock);
    this.stopListening = this.outages.watch(this);
    const unattended = Math.abs(Date.now() - table.clock.lastEntryAt) >= SLACK_MS;
    this.queue(() => this.open(unattended)).catch(() => undefined);
  }

  /** Resolves once any outage so far has been given back, or that has been tried and has failed. */
  recovered(): Promise<void> {
    return this.inTurn(() => Promise.resolve()).catch(() => undefined);
  }

  submit(id: string, by: By, command: Command): Promise<Result> {
    return this.inTurn(() => this.execute(id, by, command));
  }

  /** The seat is looked up inside the queue, where it cannot change hands. */
  request(participantId: string, id: string, request: StudentCommand): Promise<Result> {
    return this.inTurn(async () => {
      const seat = this.table.seatOf(participantId);
      if (seat === null) return refuse("You no longer have a seat at this table.");
      // The prefix keeps one seat's ids from clashing with another's.
      const ownId = `${seat}-${id}`;
      // A retry of what was taken is answered as before, however busy its seat has been since.
      if (this.table.log.commandIds.has(ownId)) return DONE;
      const flooding = this.rateLimit.admit(seat, request, uptime().now());
      if (flooding) return flooding;
      if (request.type === "say") return this.say(ownId, participantId, seat, request);
      return this.execute(ownId, "person", { ...request, seat }, participantId);
    });
  }

  /** Reads what another app has added to the log. */
  catchUp(): Promise<void> {
    return this.inTurn(() => this.readOn());
  }

  /** Runs a game's own code. If that throws, this table is paused and the others play on. */
  attempt<Value>(work: (table: Table) => Value): Value | null {
    try {
      return work(this.table);
    } catch (error) {
      if (this.table.isOver || this.table.clock.pause?.why === "fault") return null;
      log.error({ error, table: this.table.id }, "A table went wrong, and was paused.");
      this.submit(nanoid(), "timeout", { type: "halt" }).catch(() => undefined);
      return null;
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.alarm);
    this.stopListening();
    await this.queue(() => undefined);
  }

  private async open(unattended: boolean): Promise<void> {
    // While another app keeps this session's time, there has been no outage.
    if (!this.table.isOver && (await this.host.keepsTime()) && unattended && !this.wasAtRest())
      this.outages.stop(this.table.clock.lastEntryAt);
    this.setAlarm();
  }

  /** A table with nothing to do leaves memory while the app runs on, and that is no outage. */
  private wasAtRest(): boolean {
    const [{ lastEntryAt }, now] = [this.table.clock, this.outages.now()];
    if (lastEntryAt < this.services.startedAt || lastEntryAt > now) return false;
    return !this.attempt(() => this.scheduler.next(now));
  }

  /**
   * Every job begins by giving back the time lost to any outage. Only the database can still throw
   * in a job.
   */
  private inTurn<Value>(job: () => Promise<Value>): Promise<Value> {
    const failureBefore = this.lastFailure;
    return this.queue(async () => {
      // Jobs that are already queued fail together, or each would wait in turn for a database that
      // is silent.
      if (this.lastFailure !== failureBefore) throw this.lastFailure?.error;
      const startedAt = this.outages.now();
      try {
        if (this.outages.suspected || this.unsaved) await this.recover();
        return await job();
      } catch (error) {
        if (!this.unsaved) log.error({ error, table: this.table.id }, "A table cannot be saved.");
        this.lastFailure = { error };
        this.unsaved = true;
        this.outages.stop(startedAt);
        this.moveOn();
        throw error;
      }
    });
  }

  private async readOn(): Promise<void> {
    if (!(await this.services.store.catchUp(this.table))) return;
    this.outages.follow();
    this.moveOn();
  }

  private async execute(
    id: string,
    by: By,
    command: Command,
    participantId: string | null = null,
  ): Promise<Result> {
    const { table } = this;
    const { store, random } = this.services;
    while (!table.log.commandIds.has(id)) {
      const decided = this.attempt(() => decideCommand(table, id, command, random)) ?? WENT_WRONG;
      if (!decided.ok) return decided;
      if (decided.value.length === 0) break;
      // The text goes first: without its entry it is never shown, and so does no harm.
      if ("text" in command && command.text)
        await store.saveText(table, id, command.text, participantId);
      const seat = "seat" in command ? command.seat : null;
      await this.commit({ commandId: id, by, seat, events: decided.value });
      // If another app wrote first, it may have given time back, so the schedule must be read again.
      if (by === "timeout" && command.type !== "halt") break;
    }
    return DONE;
  }

  private async say(
    id: string,
    participantId: string,
    seat: Seat,
    { channel, text }: Extract<StudentCommand, { type: "say" }>,
  ): Promise<Result> {
    while (!this.table.log.commandIds.has(id)) {
      const delivery = this.attempt((table) => deliveryOf(table, seat, channel)) ?? WENT_WRONG;
      if (!delivery.ok) return delivery;
      const message = { id, at: this.outages.now(), participantId, seat, ...delivery.value, text };
      await this.services.store.saveMessage(this.table, message);
      await this.commit({ commandId: id, by: "person", seat, events: [] }, [message]);
    }
    return DONE;
  }

  /**
   * Another app, or a write whose answer was lost, may have taken this sequence number. Then this
   * reads what is stored there, and the caller decides again.
   */
  private async commit(draft: Draft, said: Message[] = []): Promise<void> {
    const { table } = this;
    const { store } = this.services;
    const entry = { at: this.outages.now(), ...draft, sequence: table.log.sequence + 1 };
    if (await store.append(table, entry)) foldInto(table, [entry], said);
    else if (!(await store.catchUp(table))) throw new Error("A table is ahead of its stored log.");
    this.outages.follow();
    if (table.isOver) store.markOver(table);
    this.moveOn();
  }

  private moveOn(): void {
    this.setAlarm();
    this.host.onChange();
  }

  private setAlarm(notBeforeMs = 0): void {
    clearTimeout(this.alarm);
    if (this.closed) return;
    const now = this.outages.now();
    const at = this.unsaved ? now + RETRY_MS : this.attempt(() => this.scheduler.next(now))?.at;
    if (at === undefined) return;
    this.alarm = setTimeout(
      () => this.inTurn(() => this.wake()).catch(() => undefined),
      Math.max(at - now, notBeforeMs),
    );
  }

  private async wake(): Promise<void> {
    if (!(await this.host.keepsTime())) return this.setAlarm(RETRY_MS);
    const now = this.outages.now();
    const due = this.attempt(() => this.scheduler.next(now));
    if (due && now - Math.max(due.at, this.table.clock.lastEntryAt) > UNKEPT_MS) {
      this.outages.stop(due.at);
      return this.recover();
    }
    if (due && due.at <= now) {
      this.scheduler.complete(due);
      const { by, body } = this.scheduler.unlessUnwatched(due, this.host.unwatchedMs());
      await this.execute(nanoid(), by, body);
    }
    this.setAlarm();
  }

  /** If another app's entry takes its place, what is still owed is worked out afresh. */
  private async recover(): Promise<void> {
    const { table, outages } = this;
    if (!table.isOver || this.unsaved) await this.readOn();
    while (!table.isOver) {
      const { ms, at, skew } = outages.measure();
      // A pause is given back whole when it ends, with any time that was lost in it.
      if (ms === 0 || (ms > 0 && table.clock.pause)) break;
      const events = [{ type: "table/recovered", ms }];
      const commandId = nanoid();
      await this.commit({ commandId, by: "timeout", seat: null, events, at });
      if (table.log.commandIds.has(commandId)) outages.settle(skew);
    }
    outages.settle();
    this.scheduler.forgetPlans();
    this.unsaved = false;
    this.moveOn();
  }
}
