import { randomBytes } from "node:crypto";
import { Client } from "pg";
import { beforeAll, describe, inject } from "vitest";
import type { Database } from "@/lib/db/database";
import { type OpenDatabase, openDatabase } from "@/lib/db/open";
import { newDataFolder, onNewDataFolder } from "./data-folder.js";

export type DatabaseKind = "embedded" | "server";
type Suite = (db: () => Database) => void;

const { embeddedOnly, serverStarter, scratchFolder } = inject("databases");

/** For a test that would prove the same on either kind. */
export const quickerDatabase: DatabaseKind = serverStarter ? "server" : "embedded";

export async function openNewDatabase(kind: DatabaseKind): Promise<OpenDatabase> {
  return kind === "server"
    ? openDatabase({ url: await newServerDatabase() })
    : onNewDataFolder((dataDir: string) => openDatabase({ dataDir }));
}

/** A suite that needs a PostgreSQL server. It is skipped without one, and no part of the quick run. */
export function describeOnServer(name: string, suite: () => void) {
  if (!embeddedOnly) describe.skipIf(!serverStarter)(`${name} (server)`, suite);
}

/** For a suite that opens each kind of database in its own way. */
export function describeEachKind(name: string, suite: (kind: DatabaseKind) => void) {
  describe(`${name} (embedded)`, () => suite("embedded"));
  describeOnServer(name, () => suite("server"));
}

/** For races, raw SQL and changes to the schema. Each kind's database is new, and the suite's own. */
export function describeOnEachDatabase(name: string, suite: Suite) {
  describeEachKind(name, (kind) => {
    let open: OpenDatabase;
    beforeAll(async () => {
      open = await openNewDatabase(kind);
      return () => open.close();
    });
    suite(() => open.db);
  });
}

let shared: Promise<OpenDatabase> | undefined;

/** Runs a suite on the one embedded database that this worker keeps open, which is emptied first. */
export function describeOnDatabase(name: string, suite: Suite) {
  describe(`${name} (embedded)`, () => {
    let db: Database;
    beforeAll(async () => {
      shared ??= newDataFolder(scratchFolder).then((dataDir) => openDatabase({ dataDir }));
      ({ db } = await shared);
      const [{ names }] = await db.$queryRaw<[{ names: string }]>`
        SELECT string_agg(quote_ident(tablename), ', ') AS names FROM pg_tables
        WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'`;
      await db.$executeRawUnsafe(`TRUNCATE ${names} RESTART IDENTITY`);
    });
    suite(() => db);
  });
}

/** Makes a database with no tables on the run's PostgreSQL server, and gives its URL. */
export async function newServerDatabase() {
  const response = await fetch(serverStarter!);
  const url = await response.text();
  if (!response.ok) throw new Error(url);

  const name = `test_${randomBytes(6).toString("hex")}`;
  const client = new Client(url);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  return new URL(name, url).href;
}
