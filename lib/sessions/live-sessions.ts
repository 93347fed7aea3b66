import type { Database } from "@/lib/db/database";
import { isDuplicate } from "@/lib/db/errors";
import type { Session } from "@/lib/db/generated/client";
import type { SessionUncheckedCreateInput } from "@/lib/db/generated/models";
import { NO_PEERS, type News } from "@/lib/db/peers";
import { secureRandom } from "@/lib/engine/random";
import { log } from "@/lib/log";
import { TableStore } from "@/lib/tables/log/store";
import { RunningTable } from "@/lib/tables/running-table";
import { sessionsInPlay } from "./in-play";
import { PeerSync } from "./peer-sync";
import { newJoinCode } from "./joining/join-code";
import { givePseudonyms } from "./privacy/pseudonyms";
import { LiveSession, type Activity, type SessionServices } from "./live-session";
import { SessionCache } from "./session-cache";
import { readActivity } from "./session-writer";

export class LiveSessions {
  private readonly loading = new Map<string, Promise<PeerSync | null>>();
  private readonly cache = new SessionCache(({ id, code }) => {
    this.idsByCode.delete(code);
    // If another app sets its game going again, that app must be able to keep its time.
    if (!this.loading.has(id)) this.services.peers.resign(id);
  });
  private readonly idsByCode = new Map<string, string>();
  private readonly services: SessionServices;

  constructor(
    readonly db: Database,
    random = secureRandom,
    peers = NO_PEERS,
  ) {
    this.services = { db, peers, store: new TableStore(db), random, startedAt: Date.now() };
    peers.listen((news) => this.hear(news));
  }

  async create(facts: Omit<SessionUncheckedCreateInput, "id" | "code">): Promise<LiveSession> {
    try {
      const row = await this.db.session.create({ data: { ...facts, code: newJoinCode() } });
      const follower = this.open(row);
      this.cache.add(follower);
      return follower.session;
    } catch (error) {
      if (isDuplicate(error)) return this.create(facts);
      throw error;
    }
  }

  /** The session that it gives includes everything that any app had committed before the call. */
  async find(id: string): Promise<LiveSession | null> {
    await this.services.peers.heard();
    const follower = await (this.inMemory(id) ?? this.load(id));
    await follower?.caughtUp;
    if (!follower || this.cache.get(id) !== follower) return null;
    this.cache.use(follower);
    follower.session.audience.seen();
    return follower.session;
  }

  /** For a session that has been deleted. */
  async forget(session: LiveSession): Promise<void> {
    this.cache.delete(session.row.id);
    this.idsByCode.delete(session.row.code);
    await session.end();
  }

  /** For a change that was made to many sessions at once. One that is not open has nothing stale. */
  async reloadIfOpen(id: string): Promise<void> {
    await (await this.inMemory(id))?.session.change((writer) => writer.reload());
  }

  async findByCode(code: string): Promise<LiveSession | null> {
    const id =
      this.idsByCode.get(code) ??
      (await this.db.session.findUnique({ where: { code }, select: { id: true } }))?.id;
    if (!id) return null;
    this.idsByCode.set(code, id);
    return this.find(id);
  }

  /**
   * Timers and bots need no open tab, so a class that was interrupted goes on as soon as the app
   * starts. Any other unfinished game stands still, and loses no time, until someone opens it.
   */
  async resumeInterrupted(): Promise<void> {
    for (const id of await sessionsInPlay(this.db)) {
      await this.find(id).catch((error: unknown) =>
        log.error({ error, session: id }, "A session could not be opened."),
      );
    }
  }

  /** Any of a session's activities. The latest is the one in memory, so it is never behind. */
  async activity(session: LiveSession, number: number): Promise<Activity | null> {
    if (session.activity?.number === number)
      return { ...session.activity, tables: session.tables.map(({ table }) => table) };
    const stored = await this.db.activity.findUnique({
      where: { sessionId_number: { sessionId: session.row.id, number } },
    });
    return stored && readActivity(this.services.store, stored);
  }

  /** An activity for reading only. Its session is not opened, so no game is set going by it. */
  async peek(sessionId: string, id: string): Promise<Activity | null> {
    await this.services.peers.heard();
    const follower = this.cache.get(sessionId);
    await follower?.caughtUp;
    const latest = follower?.session.activity;
    if (latest?.id === id) return { ...latest, tables: latest.tables.map(({ table }) => table) };
    const stored = await this.db.activity.findUnique({ where: { id } });
    return stored && readActivity(this.services.store, stored);
  }

  /** Lets `work` command any activity's tables. An earlier one's are run only for that long. */
  async withTables<Value>(
    session: LiveSession,
    number: number,
    work: (tables: readonly RunningTable[]) => Promise<Value>,
  ): Promise<Value> {
    if (session.activity?.number === number) return work(session.tables);
    const host = {
      onChange: () => undefined,
      keepsTime: () => Promise.resolve(false),
      unwatchedMs: () => 0,
    };
    const { tables = [] } = (await this.activity(session, number)) ?? {};
    const running = tables.map((table) => new RunningTable(table, this.services, host));
    try {
      return await work(running);
    } finally {
      await Promise.all(running.map((each) => each.close()));
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled(
      this.allInMemory().map(async (found) => (await found)?.session.close()),
    );
  }

  private inMemory(id: string): Promise<PeerSync | null> | PeerSync | undefined {
    return this.cache.get(id) ?? this.loading.get(id);
  }

  private allInMemory(): (Promise<PeerSync | null> | PeerSync)[] {
    return [...this.cache.all(), ...this.loading.values()];
  }

  private load(id: string): Promise<PeerSync | null> {
    const loading = this.read(id).finally(() => this.loading.delete(id));
    this.loading.set(id, loading);
    return loading;
  }

  private async read(id: string): Promise<PeerSync | null> {
    const row = await this.db.session.findUnique({ where: { id, importingSince: null } });
    if (!row) return null;
    const follower = this.open(row);
    const { session } = follower;
    try {
      if (!(await session.change((writer) => writer.reload()))) return null;
      // Release 0.1.0 may have exported this session, by an order of joining that can still change.
      if (session.activity) await givePseudonyms(session);
    } catch (error) {
      // Its timers would otherwise run on, beside those of the next try.
      await session.close();
      this.services.peers.resign(id);
      throw error;
    }
    await Promise.all(session.tables.map((running) => running.recovered()));
    this.cache.add(follower);
    return follower;
  }

  private open(row: Session): PeerSync {
    const session = new LiveSession(row, this.services);
    return new PeerSync(session, () => this.forget(session));
  }

  private hear(news: News): void {
    const concerned = "session" in news ? [this.inMemory(news.session)] : this.allInMemory();
    for (const found of concerned) {
      if (found instanceof Promise) found.then((loaded) => loaded?.hear(news)).catch(() => null);
      else found?.hear(news);
    }
  }
}
