// Finds sessions, and keeps one Room for each that is in use.

import type { Database } from "@/lib/db/database";
import { isDuplicate } from "@/lib/db/errors";
import type { Session } from "@/lib/db/generated/client";
import type { SessionUncheckedCreateInput } from "@/lib/db/generated/models";
import { NO_PEERS, type News } from "@/lib/db/peers";
import { secureRandom } from "@/lib/engine/random";
import { log } from "@/lib/log";
import { TableStore } from "@/lib/tables/log/store";
import { Follower } from "./peer-sync";
import { newJoinCode } from "./joining/join-code";
import { givePseudonyms } from "./privacy/pseudonyms";
import { Room, type Activity, type RoomServices } from "./live-session";
import { readActivity, readRoom } from "./read-session";

export class Rooms {
  private readonly byId = new Map<string, Promise<Follower | null>>();
  private readonly idsByCode = new Map<string, string>();
  private readonly services: RoomServices;

  constructor(
    private readonly db: Database,
    random = secureRandom,
    peers = NO_PEERS,
  ) {
    this.services = { db, peers, store: new TableStore(db), random };
    peers.listen((news) => this.hear(news));
  }

  async create(facts: Omit<SessionUncheckedCreateInput, "id" | "code">): Promise<Room> {
    try {
      const session = await this.db.session.create({ data: { ...facts, code: newJoinCode() } });
      const follower = this.open(session);
      this.byId.set(session.id, Promise.resolve(follower));
      return follower.room;
    } catch (error) {
      if (isDuplicate(error)) return this.create(facts);
      throw error;
    }
  }

  /** With all that any app had committed when it was asked for. */
  async find(id: string): Promise<Room | null> {
    await this.services.peers.heard();
    const loading = this.byId.get(id) ?? this.load(id);
    this.byId.set(id, loading);
    let follower: Follower | null = null;
    try {
      follower = await loading;
    } finally {
      if (!follower) this.byId.delete(id);
    }
    await follower?.caughtUp;
    return follower && this.byId.has(id) ? follower.room : null;
  }

  /** For a session that has been deleted. */
  async forget(room: Room): Promise<void> {
    this.byId.delete(room.session.id);
    this.idsByCode.delete(room.session.code);
    await room.close();
    room.changed(room.people.keys());
  }

  async findByCode(code: string): Promise<Room | null> {
    const id =
      this.idsByCode.get(code) ??
      (await this.db.session.findUnique({ where: { code }, select: { id: true } }))?.id;
    if (!id) return null;
    this.idsByCode.set(code, id);
    return this.find(id);
  }

  /** Timers and bots need no open tab, so unfinished games go on as soon as the app starts. */
  async resumeUnfinished(): Promise<void> {
    const where = { activities: { some: { tables: { some: { over: false } } } } };
    for (const { id } of await this.db.session.findMany({ where, select: { id: true } })) {
      await this.find(id).catch((error: unknown) =>
        log.error({ error, session: id }, "A session could not be opened."),
      );
    }
  }

  /** Any of a session's activities. The latest is the one in memory, so it is never behind. */
  async activity(room: Room, number: number): Promise<Activity | null> {
    if (room.activity?.number === number)
      return { ...room.activity, tables: room.tables.map(({ table }) => table) };
    const stored = await this.db.activity.findUnique({
      where: { sessionId_number: { sessionId: room.session.id, number } },
    });
    return stored && readActivity(this.services, stored);
  }

  async close(): Promise<void> {
    await Promise.allSettled(
      [...this.byId.values()].map(async (found) => (await found)?.room.close()),
    );
  }

  private async load(id: string): Promise<Follower | null> {
    const session = await this.db.session.findUnique({ where: { id, importingSince: null } });
    if (!session) return null;
    const follower = this.open(session);
    const { room } = follower;
    if (!(await readRoom(room))) return null;
    // Release 0.1.0 may have exported this session, by an order of joining that can still change.
    if (room.activity) await givePseudonyms(room);
    await Promise.all(room.tables.map((running) => running.recovered()));
    return follower;
  }

  private open(session: Session): Follower {
    const room = new Room(session, this.services);
    return new Follower(room, () => this.forget(room));
  }

  private hear(news: News): void {
    const concerned = "session" in news ? [this.byId.get(news.session)] : this.byId.values();
    for (const loading of concerned) loading?.then((found) => found?.hear(news)).catch(() => null);
  }
}
