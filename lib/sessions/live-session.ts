// One session while the app is running: its people, and the tables of its latest activity.

import { EventEmitter } from "node:events";
import pLimit from "p-limit";
import type { Database } from "@/lib/db/database";
import type { Participant as ParticipantRow, Session } from "@/lib/db/generated/client";
import type { ParticipantUpdateInput, SessionUpdateInput } from "@/lib/db/generated/models";
import type { Peers } from "@/lib/db/peers";
import type { Launchable } from "@/lib/games/registry";
import { findLaunchable, launchablesOf } from "@/lib/scenarios/launchable";
import type { Game } from "@/lib/engine/game";
import { honourExtraTime } from "@/lib/tables/time/extra-time";
import { RunningTable, type TableServices } from "@/lib/tables/running-table";
import type { Table } from "@/lib/tables/table";
import { uptime } from "@/lib/uptime";
import { Audience } from "./audience";
import { Presence } from "./joining/presence";
import { hasJoined } from "./joining/join-status";
import { SessionWriter, type SessionState } from "./session-writer";
import type { Question } from "./survey/form";
import { OpenSurveys } from "./survey/open-surveys";

export type Participant = Readonly<ParticipantRow>;

export interface SessionServices extends TableServices {
  db: Database;
  peers: Peers;
}

export interface Activity<Tables = Table> {
  readonly id: string;
  readonly number: number;
  /** The copy from which `game` was built. It may hold secrets, so no browser is sent it. */
  readonly scenario: unknown;
  readonly scenarioId: string | null;
  readonly game: Game;
  readonly tables: Tables[];
}

/** The watcher id for the whole session. Any other watcher id is one participant's. */
export const EVERYTHING = "everything";

const RECONNECT_MS = 10_000;

export class LiveSession {
  readonly presence = new Presence(
    uptime().now() + RECONNECT_MS,
    (person, here) =>
      this.services.peers.tell({ about: "presence", session: this.row.id, person, here }),
    (person) => hasJoined(this.participants.get(person)),
  );
  readonly audience = new Audience(() =>
    this.services.peers.tell({ about: "audience", session: this.row.id }),
  );
  readonly surveys: OpenSurveys;
  private readonly state: SessionState;
  private readonly writer: SessionWriter;
  private readonly queue = pLimit(1);
  /** Where each person was last found. Every frame asks, and a hall has over a hundred tables. */
  private readonly lastFoundAt = new Map<string, RunningTable>();
  private readonly watchers = new EventEmitter().setMaxListeners(0);

  constructor(
    row: Session,
    private readonly services: SessionServices,
  ) {
    const tell = this.tell.bind(this);
    this.state = { row, participants: new Map(), questions: [], activity: null };
    this.writer = new SessionWriter(this.state, services, { tell, run: this.run.bind(this) });
    this.surveys = new OpenSurveys(row.id, services, tell);
  }

  get row(): Readonly<Session> {
    return this.state.row;
  }

  /** Its instructor's own are among them, whoever is running the session. */
  scenarios(): Promise<Launchable[]> {
    return launchablesOf(this.services.db, this.row.instructorId);
  }

  scenario(id: string): Promise<Launchable | undefined> {
    return findLaunchable(this.services.db, this.row.instructorId, id);
  }

  get participants(): ReadonlyMap<string, Participant> {
    return this.state.participants;
  }

  get questions(): readonly Question[] {
    return this.state.questions;
  }

  get activity(): Activity<RunningTable> | null {
    return this.state.activity;
  }

  readonly nameOf = (personId: string): string =>
    this.participants.get(personId)?.name ?? "Someone";

  get tables(): readonly RunningTable[] {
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
    const disconnect = this.audience.connect();
    return () => {
      this.watchers.off(watcher, onChange);
      disconnect();
    };
  }

  streamsOf(watcher: string): number {
    return this.watchers.listenerCount(watcher);
  }

  /**
   * The one way to change a session. Changes take turns, so what `work` has read stays true until
   * it ends, and it must not wait for another change. Moves take turns at their own table instead.
   */
  change<Value>(work: (writer: SessionWriter) => Promise<Value>): Promise<Value> {
    return this.queue(() => work(this.writer));
  }

  update(data: SessionUpdateInput): Promise<void> {
    return this.change((writer) => writer.update(data));
  }

  updateParticipant(id: string, data: ParticipantUpdateInput): Promise<void> {
    return this.change((writer) => writer.updateParticipant(id, data));
  }

  async close(): Promise<void> {
    await Promise.all(this.tables.map((table) => table.close()));
  }

  /** Closes a session that has been deleted, and lets its watchers find that out. */
  async end(): Promise<void> {
    await this.close();
    this.tell(this.participants.keys());
  }

  private async run(activity: Activity): Promise<void> {
    const closing = this.close();
    const keepsTime = (): Promise<boolean> => this.services.peers.leads(this.row.id);
    const tables = activity.tables.map(
      (table) =>
        new RunningTable(table, this.services, {
          onChange: () => this.tell(table.people),
          keepsTime,
          unwatchedMs: () => this.audience.awayMs,
        }),
    );
    this.state.activity = { ...activity, tables };
    this.lastFoundAt.clear();
    this.surveys.launched();
    this.tell(this.participants.keys());
    await Promise.all([closing, honourExtraTime(tables, this.participants)]);
  }

  private tell(personIds: Iterable<string>): void {
    for (const watcher of [...personIds, EVERYTHING]) this.watchers.emit(watcher);
  }
}
