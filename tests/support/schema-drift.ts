// Prisma's schema engine, in its WebAssembly build: the native one is a download from Prisma's host.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { types, type Pool, type QueryConfig } from "pg";
import { startInMemory } from "@/lib/db/embedded";
import { readMigrations } from "@/lib/db/migration-files.js";
import { projectPath } from "@/lib/db/project-path.js";

const glue = createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm/schema_engine_bg");
const { instance } = await WebAssembly.instantiate(
  readFileSync(path.join(path.dirname(glue), "schema_engine_bg.wasm")),
  { "./schema_engine_bg.js": bindings },
);
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

const { CHAR, TEXT } = types.builtins;

/** Prisma's adapter cannot read the one-byte "char" of Postgres's catalogue, so it is called text. */
function readCharAsText(pool: Pool) {
  const query = pool.query.bind(pool);
  return Object.assign(pool, {
    async query(config: QueryConfig, values?: unknown[]) {
      const result = await query(config, values);
      for (const field of result.fields) if (field.dataTypeID === CHAR) field.dataTypeID = TEXT;
      return result;
    },
  });
}

export function readSchema() {
  return readFileSync(projectPath("prisma/schema.prisma"), "utf8");
}

/** The SQL that takes a database from the migrations to `schema`, or null if they agree. */
export async function missingSql(schema: string) {
  const { pool, close } = await startInMemory();
  try {
    for (const { sql } of readMigrations()) await pool.query(sql);
    const engine = await bindings.SchemaEngine.new(
      { datamodels: [["schema.prisma", schema]] },
      () => undefined,
      bindMigrationAwareSqlAdapterFactory(new PrismaPg(readCharAsText(pool))),
    );
    const files = [{ path: "schema.prisma", content: schema }];
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "." },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? null : stdout;
  } finally {
    await close();
  }
}
