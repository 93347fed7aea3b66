// `prisma migrate deploy` downloads a native engine, and cannot reach PGlite. This does its job, and
// keeps its ledger in the same form, so that Prisma's own tools still understand the database.

import { createHash, randomUUID } from "node:crypto";
import type { Pool, PoolClient } from "pg";
import { reasonOf } from "./errors";
import type { Migration } from "./migration-files.js";
import { allowSilence } from "./silent-connections";
import { Failure } from "@/lib/failure.js";

/** The advisory lock that Prisma's own migrations take. */
const LOCK_KEY = 72707369;

const CREATE_LEDGER = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

/** Applies the migrations that are due: all of them, or none. */
export async function migrate(pool: Pool, migrations: Migration[]): Promise<void> {
  const client = await pool.connect();
  // A migration may take long, and so may the wait for another app's.
  allowSilence(client);
  try {
    await client.query("BEGIN");
    await client.query("SELECT pg_advisory_xact_lock($1)", [LOCK_KEY]);
    await client.query(CREATE_LEDGER);
    for (const migration of await due(client, migrations)) await apply(client, migration);
    await client.query("COMMIT");
  } catch (error) {
    await client.query("ROLLBACK");
    throw new Failure(`Cannot bring the database up to date (${reasonOf(error)}).`);
  } finally {
    client.release();
  }
}

async function due(client: PoolClient, migrations: Migration[]): Promise<Migration[]> {
  const { rows } = await client.query<{ name: string }>(
    "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL",
  );
  const applied = rows.map(({ name }) => name);
  const unknown = applied.find((name) => !migrations.some((known) => known.name === name));
  if (unknown) throw new Error(`a newer Corner Office has applied the migration ${unknown}`);
  return migrations.filter(({ name }) => !applied.includes(name));
}

async function apply(client: PoolClient, { name, sql }: Migration): Promise<void> {
  await client.query(sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), createHash("sha256").update(sql).digest("hex"), name],
  );
}
