// Prisma's schema engine, in its WebAssembly build: the native one is a download from Prisma's host.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { types, type Pool, type QueryConfig } from "pg";
import { startInFolder } from "@/lib/db/embedded";
import { readMigrations } from "@/lib/db/migration-files.js";
import { projectPath } from "@/lib/db/project-path.js";
import { onNewDataFolder } from "./data-folder.js";

const glue = createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm/schema_engine_bg");
const { instance } = await WebAssembly.instantiate(
  readFileSync(path.join(path.dirname(glue), "schema_engine_bg.wasm")),
  { "./schema_engine_bg.js": bindings },
);
bindings.__wbg_set_wasm(instance.exports);
(instance.exports.__wbindgen_start as () => void)();

// The engine reports a panic here, and its promise then never settles.
Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });

const { CHAR, TEXT } = types.builtins;

/**
 * Prisma's adapter cannot read the one-byte "char" of Postgres's catalogue, so it is called text.
 * The engine accepts that everywhere but in its list of the constraints that a schema cannot state,
 * where Postgres 18 and later put every NOT NULL. A diff makes no use of that list.
 */
function readableByEngine(pool: Pool) {
  const query = pool.query.bind(pool);
  return Object.assign(pool, {
    async query(config: QueryConfig, values?: unknown[]) {
      const result = await query(config, values);
      for (const field of result.fields) if (field.dataTypeID === CHAR) field.dataTypeID = TEXT;
      if (result.fields.some(({ name }) => name === "constraint_definition")) result.rows = [];
      return result;
    },
  });
}

export function readSchema() {
  return readFileSync(projectPath("prisma/schema.prisma"), "utf8");
}

/** The SQL that takes a database from the migrations to `schema`, or null if they agree. */
export async function missingSql(schema: string) {
  const { pool, close } = await onNewDataFolder(startInFolder);
  try {
    for (const { sql } of readMigrations()) await pool.query(sql);
    const engine = await bindings.SchemaEngine.new(
      { datamodels: [["schema.prisma", schema]] },
      () => undefined,
      bindMigrationAwareSqlAdapterFactory(new PrismaPg(readableByEngine(pool))),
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
