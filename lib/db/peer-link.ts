// One connection to a PostgreSQL server, on which an app listens to its peers and holds its locks.

import pLimit from "p-limit";
import { Client } from "pg";
import { log } from "@/lib/log";
import { uptime } from "@/lib/uptime";
import type { News, Peers } from "./peers";

/** What the server calls this connection, by which the apps that it serves can be counted. */
export const LINK_NAME = "corner-office-listener";

const TICK_MS = 500;
/** A peer that has been silent for this long has gone. */
const SILENCE_MS = 5000;
/** The server has room for a few thousand locks, so one that is not asked about is given up. */
const LEASE_MS = 10 * 60_000;

/** The server drops a frozen app's connection, and with it the locks that its peers wait for. */
const SET_UP = "SET idle_session_timeout = '10s'; LISTEN corner_office";
const TELL = "SELECT pg_notify('corner_office', news) FROM unnest($1::text[]) AS news";
const LOCK = "SELECT pg_try_advisory_lock(hashtextextended($1, 0)) AS taken";
const UNLOCK = "SELECT pg_advisory_unlock(hashtextextended($1, 0))";

export class PeerLink implements Peers {
  private client: Client | null = null;
  private onNews: (news: News) => void = () => undefined;
  private unsent: News[] = [];
  private readonly leases = new Map<string, number>();
  private companyUntil = 0;
  private readonly queue = pLimit(1);
  private ticker: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly url: string,
    private readonly self: string,
  ) {}

  listen(onNews: (news: News) => void): void {
    this.onNews = onNews;
  }

  tell(news: News): void {
    if (this.hasCompany) this.unsent.push(news);
  }

  /** The server sends the notifications that it owes before its answer to a query. */
  async heard(): Promise<void> {
    if (this.hasCompany) await this.use((client) => client.query(""));
  }

  async leads(key: string): Promise<boolean> {
    const leading = await this.use(async (client) => {
      const held =
        this.leases.has(key) ||
        (await client.query<{ taken: boolean }>(LOCK, [key])).rows[0]?.taken;
      if (held) this.leases.set(key, uptime().now() + LEASE_MS);
      return held;
    });
    return leading === true;
  }

  resign(key: string): void {
    void this.use(async (client) => this.leases.delete(key) && client.query(UNLOCK, [key]));
  }

  /** Connects if need be, sends a keep-alive, and schedules the next one. */
  async tick(): Promise<void> {
    if (!this.client) await this.connect();
    const said = [{ about: "app" }, ...this.unsent.splice(0)];
    await this.use(async (client) => {
      await client.query(TELL, [said.map((news) => JSON.stringify({ ...news, from: this.self }))]);
      for (const [key, until] of this.leases) {
        if (until < uptime().now() && this.leases.delete(key)) await client.query(UNLOCK, [key]);
      }
    });
    if (this.closed) await this.client?.end();
    else this.ticker = setTimeout(() => void this.tick(), TICK_MS);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.ticker);
    await this.use((client) => client.end());
  }

  private get hasCompany(): boolean {
    return uptime().now() < this.companyUntil;
  }

  private async connect(): Promise<void> {
    const client = new Client({
      connectionString: this.url,
      application_name: LINK_NAME,
      connectionTimeoutMillis: SILENCE_MS,
      query_timeout: SILENCE_MS,
    });
    client.on("error", (error) => this.drop(client, error));
    client.on("notification", ({ payload = "" }) => {
      const { from, ...news } = JSON.parse(payload) as (News | { about: "app" }) & { from: string };
      if (from === this.self) return;
      this.companyUntil = uptime().now() + SILENCE_MS;
      if (news.about !== "app") this.onNews(news);
    });
    try {
      await client.connect();
      await client.query(SET_UP);
    } catch {
      return client.end();
    }
    this.client = client;
    this.companyUntil = uptime().now() + SILENCE_MS;
    this.onNews({ about: "gap" });
  }

  /**
   * Runs one job at a time. With no connection it gives no answer, and the next keep-alive
   * reconnects.
   */
  private use<Value>(job: (client: Client) => Promise<Value>): Promise<Value | undefined> {
    return this.queue(async () => {
      const { client } = this;
      return client ? job(client).catch((error) => void this.drop(client, error)) : undefined;
    });
  }

  private drop(client: Client, error: unknown): void {
    if (this.client !== client) return;
    this.client = null;
    this.leases.clear();
    if (!this.closed) log.warn({ error }, "The connection that listens to the database was lost.");
    void client.end();
  }
}
