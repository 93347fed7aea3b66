import { randomBytes } from "node:crypto";
import { Client } from "pg";
import { beforeAll, describe, inject } from "vitest";
import type { Database } from "@/lib/db/database";
import { type OpenDatabase, openDatabase } from "@/lib/db/open";
import { onNewDataFolder } from "./data-folder.js";

const desk = inject("postgresDesk");

/** The global setup says so, or fails under CI, when there is no server to test on. */
export const databaseKinds = desk ? (["embedded", "server"] as const) : (["embedded"] as const);

export async function openNewDatabase(kind: "embedded" | "server"): Promise<OpenDatabase> {
  return kind === "server"
    ? openDatabase({ url: await newServerDatabase() })
    : onNewDataFolder((dataDir: string) => openDatabase({ dataDir }));
}

/** Runs a suite once on each kind of database. Its tests share one, which starts migrated and empty. */
export function describeOnEachDatabase(name: string, suite: (db: () => Database) => void) {
  describe.each(databaseKinds)(`${name} (%s)`, (kind) => {
    let open: OpenDatabase;
    beforeAll(async () => {
      open = await openNewDatabase(kind);
      return () => open.close();
    });
    suite(() => open.db);
  });
}

/** Makes a database with no tables on the run's PostgreSQL server, and gives its URL. */
export async function newServerDatabase() {
  const response = await fetch(desk!);
  const url = await response.text();
  if (!response.ok) throw new Error(url);

  const name = `test_${randomBytes(6).toString("hex")}`;
  const client = new Client(url);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  return new URL(name, url).href;
}
