// One session while the app is running: its people, and the tables of its latest activity.

import { EventEmitter } from "node:events";
import type { Game } from "@/lib/engine/game";
import { Queue } from "@/lib/tables/queue";
import { RunningTable, type TableServices } from "@/lib/tables/running-table";
import type { Table } from "@/lib/tables/table";
import { Presence } from "./presence";

export interface SessionFacts {
  id: string;
  instructorId: string;
  title: string;
  code: string;
  simulated: boolean;
}

export interface Person {
  id: string;
  name: string;
  nameKey: string;
  tokenHash: string;
}

export interface Activity<Tables = Table> {
  id: string;
  number: number;
  game: Game;
  tables: Tables[];
}

/** Watches the whole room. Any other watcher is one person, by their id. */
export const EVERYTHING = "everything";

const RECONNECT_MS = 10_000;

export class Room {
  readonly people = new Map<string, Person>();
  readonly presence = new Presence(Date.now() + RECONNECT_MS);
  /** Joins, launches and changes of seat take turns. Moves do not wait here. */
  readonly queue = new Queue();
  activity: Activity<RunningTable> | null = null;
  private readonly watchers = new EventEmitter().setMaxListeners(0);

  constructor(
    public session: SessionFacts,
    readonly services: TableServices,
  ) {}

  readonly nameOf = (personId: string): string => this.people.get(personId)?.name ?? "Someone";

  get tables(): RunningTable[] {
    return this.activity?.tables ?? [];
  }

  tableOf(personId: string): RunningTable | undefined {
    // Someone whose game has ended may have been given a seat in one that has not.
    const seated = this.tables.filter(({ table }) => table.seatOf(personId) !== null);
    return seated.find(({ table }) => !table.isOver) ?? seated[0];
  }

  /** Returns what to call to stop watching. */
  watch(watcher: string, onChange: () => void): () => void {
    this.watchers.on(watcher, onChange);
    return () => this.watchers.off(watcher, onChange);
  }

  tell(personIds: Iterable<string> = []): void {
    for (const watcher of [...personIds, EVERYTHING]) this.watchers.emit(watcher);
  }

  async run(activity: Activity): Promise<void> {
    await this.close();
    const tables = activity.tables.map(
      (table) => new RunningTable(table, this.services, () => this.tellTable(table)),
    );
    this.activity = { ...activity, tables };
    this.tell(this.people.keys());
  }

  async close(): Promise<void> {
    await Promise.all(this.tables.map((table) => table.close()));
  }

  private tellTable({ holders, formerSeats }: Table): void {
    const seated = holders.flatMap((holder) =>
      "participant" in holder ? [holder.participant] : [],
    );
    this.tell([...seated, ...formerSeats.keys()]);
  }
}
