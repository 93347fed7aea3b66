// `npm run migration NAME` writes the migration that brings the database in line with the schema.

import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { prepare } from "../../lib/cli/prepare/prepare.js";
import { prismaClient } from "../../lib/cli/prepare/steps.js";
import { projectPath } from "../../lib/db/project-path.js";

const name = process.argv[2] ?? "";
if (!/^[\w-]+$/.test(name)) {
  console.error("Name the migration, as in: npm run migration add-surveys");
  process.exit(1);
}

await prepare([prismaClient]);
const outfile = projectPath("dist/migration/schema-drift.js");
await build({
  entryPoints: [projectPath("tests/support/schema-drift.ts")],
  outfile,
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
});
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
