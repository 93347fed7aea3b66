// `npm run migration NAME` writes the migration that brings the database in line with the schema.

import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { projectPath } from "../../../lib/db/project-path.js";
import { bundle } from "../bundle.js";

const name = process.argv[2] ?? "";
if (!/^[\w-]+$/.test(name)) {
  console.error("Name the migration, as in: npm run migration add-surveys");
  process.exit(1);
}

const outfile = await bundle("tests/support/database/schema-drift.ts");
const { missingSql, readSchema } = await import(pathToFileURL(outfile).href);
const sql = await missingSql(readSchema());
if (sql === null) {
  console.log("The migrations already match the schema.");
} else {
  const time = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  const folder = `prisma/migrations/${time}_${name}`;
  mkdirSync(projectPath(folder));
  writeFileSync(projectPath(folder, "migration.sql"), `${sql.trimEnd()}\n`);
  console.log(`Wrote ${folder}/migration.sql`);
}
