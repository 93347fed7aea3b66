import type { Database } from "@/lib/db/database";
import { isDuplicate } from "@/lib/db/errors";
import type { Session } from "@/lib/db/generated/client";
import type { SessionUncheckedCreateInput } from "@/lib/db/generated/models";
import { NO_PEERS, type News } from "@/lib/db/peers";
import { secureRandom } from "@/lib/engine/random";
import { log } from "@/lib/log";
import { TableStore } from "@/lib/tables/log/store";
import { RunningTable } from "@/lib/tables/running-table";
import { PeerSync } from "./peer-sync";
import { newJoinCode } from "./joining/join-code";
import { givePseudonyms } from "./privacy/pseudonyms";
import { LiveSession, type Activity, type SessionServices } from "./live-session";
import { readActivity } from "./session-writer";

export class LiveSessions {
  private readonly byId = new Map<string, Promise<PeerSync | null>>();
  private readonly idsByCode = new Map<string, string>();
  private readonly services: SessionServices;

  constructor(
    readonly db: Database,
    random = secureRandom,
    peers = NO_PEERS,
  ) {
    this.services = { db, peers, store: new TableStore(db), random };
    peers.listen((news) => this.hear(news));
  }

  async create(facts: Omit<SessionUncheckedCreateInput, "id" | "code">): Promise<LiveSession> {
    try {
      const row = await this.db.session.create({ data: { ...facts, code: newJoinCode() } });
      const follower = this.open(row);
      this.byId.set(row.id, Promise.resolve(follower));
      return follower.session;
    } catch (error) {
      if (isDuplicate(error)) return this.create(facts);
      throw error;
    }
  }

  /** The session that it gives includes everything that any app had committed before the call. */
  async find(id: string): Promise<LiveSession | null> {
    await this.services.peers.heard();
    const loading = this.byId.get(id) ?? this.load(id);
    this.byId.set(id, loading);
    let follower: PeerSync | null = null;
    try {
      follower = await loading;
    } finally {
      if (!follower) this.byId.delete(id);
    }
    await follower?.caughtUp;
    return follower && this.byId.has(id) ? follower.session : null;
  }

  /** For a session that has been deleted. */
  async forget(session: LiveSession): Promise<void> {
    this.byId.delete(session.row.id);
    this.idsByCode.delete(session.row.code);
    await session.end();
  }

  /** For a change that was made to many sessions at once. One that is not open has nothing stale. */
  async reloadIfOpen(id: string): Promise<void> {
    await (await this.byId.get(id))?.session.change((writer) => writer.reload());
  }

  async findByCode(code: string): Promise<LiveSession | null> {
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
  async activity(session: LiveSession, number: number): Promise<Activity | null> {
    if (session.activity?.number === number)
      return { ...session.activity, tables: session.tables.map(({ table }) => table) };
    const stored = await this.db.activity.findUnique({
      where: { sessionId_number: { sessionId: session.row.id, number } },
    });
    return stored && readActivity(this.services.store, stored);
  }

  /** Lets `work` command any activity's tables. An earlier one's are run only for that long. */
  async withTables<Value>(
    session: LiveSession,
    number: number,
    work: (tables: readonly RunningTable[]) => Promise<Value>,
  ): Promise<Value> {
    if (session.activity?.number === number) return work(session.tables);
    const host = { onChange: () => undefined, keepsTime: () => Promise.resolve(false) };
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
      [...this.byId.values()].map(async (found) => (await found)?.session.close()),
    );
  }

  private async load(id: string): Promise<PeerSync | null> {
    const row = await this.db.session.findUnique({ where: { id, importingSince: null } });
    if (!row) return null;
    const follower = this.open(row);
    const { session } = follower;
    if (!(await session.change((writer) => writer.reload()))) return null;
    // Release 0.1.0 may have exported this session, by an order of joining that can still change.
    if (session.activity) await givePseudonyms(session);
    await Promise.all(session.tables.map((running) => running.recovered()));
    return follower;
  }

  private open(row: Session): PeerSync {
    const session = new LiveSession(row, this.services);
    return new PeerSync(session, () => this.forget(session));
  }

  private hear(news: News): void {
    const concerned = "session" in news ? [this.byId.get(news.session)] : this.byId.values();
    for (const loading of concerned) loading?.then((found) => found?.hear(news)).catch(() => null);
  }
}
