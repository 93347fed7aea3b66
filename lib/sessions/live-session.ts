// One session while the app is running: its people, and the tables of its latest activity.

import { EventEmitter } from "node:events";
import type { Database } from "@/lib/db/database";
import type { Participant, Session } from "@/lib/db/generated/client";
import type { ParticipantUpdateInput, SessionUpdateInput } from "@/lib/db/generated/models";
import type { Peers } from "@/lib/db/peers";
import type { Game } from "@/lib/engine/game";
import { honourExtraTime } from "@/lib/tables/time/extra-time";
import { Queue } from "@/lib/tables/queue";
import { RunningTable, type TableServices } from "@/lib/tables/running-table";
import type { Table } from "@/lib/tables/table";
import { uptime } from "@/lib/uptime";
import { Presence } from "./joining/presence";
import { hasJoined } from "./joining/join-status";
import { readActivity } from "./read-session";
import { OpenSurveys } from "./survey/open-surveys";

export type { Participant };

export interface SessionServices extends TableServices {
  db: Database;
  peers: Peers;
}

export interface Activity<Tables = Table> {
  id: string;
  number: number;
  /** The copy from which `game` was built. It may hold secrets, so no browser is sent it. */
  scenario: unknown;
  game: Game;
  tables: Tables[];
}

/** The watcher id for the whole session. Any other watcher id is one participant's. */
export const EVERYTHING = "everything";

const RECONNECT_MS = 10_000;

export class LiveSession {
  readonly participants = new Map<string, Participant>();
  readonly presence = new Presence(
    uptime().now() + RECONNECT_MS,
    (person, here) =>
      this.services.peers.tell({ about: "presence", session: this.row.id, person, here }),
    (person) => hasJoined(this.participants.get(person)),
  );
  readonly surveys = new OpenSurveys(
    async (number) => {
      const where = { sessionId_number: { sessionId: this.row.id, number } };
      const stored = await this.services.db.activity.findUniqueOrThrow({ where });
      return (await readActivity(this.services, stored)).tables;
    },
    (people) => this.tell(people),
  );
  /** Joins, launches and changes of seat take turns. Moves do not wait here. */
  readonly queue = new Queue();
  activity: Activity<RunningTable> | null = null;
  /** Counts changes, so that a read can tell when a change overtook it. */
  version = 0;
  /** Where each person was last found. Every frame asks, and a hall has over a hundred tables. */
  private readonly lastFoundAt = new Map<string, RunningTable>();
  private readonly watchers = new EventEmitter().setMaxListeners(0);

  constructor(
    public row: Session,
    readonly services: SessionServices,
  ) {}

  readonly nameOf = (personId: string): string =>
    this.participants.get(personId)?.name ?? "Someone";

  get tables(): RunningTable[] {
    return this.activity?.tables ?? [];
  }

  /** Whether the database is refusing this session's moves. */
  get unsaved(): boolean {
    return this.tables.some(({ unsaved }) => unsaved);
  }

  tableOf(personId: string): RunningTable | undefined {
    const seats = ({ table }: RunningTable): boolean => table.seatOf(personId) !== null;
    const last = this.lastFoundAt.get(personId);
    if (last && seats(last) && !last.table.isOver) return last;
    // Someone whose game has ended may have been given a seat in one that has not.
    const seated = this.tables.filter(seats);
    const found = seated.find(({ table }) => !table.isOver) ?? seated[0];
    if (found) this.lastFoundAt.set(personId, found);
    return found;
  }

  /** Returns a function that stops watching. */
  watch(watcher: string, onChange: () => void): () => void {
    this.watchers.on(watcher, onChange);
    return () => this.watchers.off(watcher, onChange);
  }

  streamsOf(watcher: string): number {
    return this.watchers.listenerCount(watcher);
  }

  async update(data: SessionUpdateInput): Promise<void> {
    this.row = await this.services.db.session.update({ where: { id: this.row.id }, data });
    this.changed(this.participants.keys());
  }

  async updateParticipant(id: string, data: ParticipantUpdateInput): Promise<void> {
    this.participants.set(id, await this.services.db.participant.update({ where: { id }, data }));
    this.changed(this.participants.keys());
  }

  /** Call it once a change to the session, its people or its activities is committed. */
  changed(personIds: Iterable<string> = []): void {
    this.version++;
    this.tell(personIds);
  }

  /** Its own launch and a peer's news may both bring an activity, and the second is ignored. */
  async run(activity: Activity): Promise<void> {
    if (activity.number <= (this.activity?.number ?? 0)) return;
    const closing = this.close();
    const keepsTime = (): Promise<boolean> => this.services.peers.leads(this.row.id);
    const tables = activity.tables.map(
      (table) =>
        new RunningTable(table, this.services, {
          onChange: () => this.tell(table.people),
          keepsTime,
        }),
    );
    this.activity = { ...activity, tables };
    this.lastFoundAt.clear();
    this.surveys.launched();
    this.changed(this.participants.keys());
    await Promise.all([closing, honourExtraTime(tables, this.participants)]);
  }

  async close(): Promise<void> {
    await Promise.all(this.tables.map((table) => table.close()));
  }

  private tell(personIds: Iterable<string>): void {
    for (const watcher of [...personIds, EVERYTHING]) this.watchers.emit(watcher);
  }
}
