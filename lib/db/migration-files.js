import { readdirSync, readFileSync } from "node:fs";
import { projectPath } from "./project-path.js";

/** @typedef {{ name: string, sql: string }} Migration */

/** @returns {Migration[]} Oldest first. */
export function readMigrations() {
  return readdirSync(projectPath("prisma/migrations"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name)
    .sort()
    .map((name) => ({
      name,
      sql: readFileSync(projectPath("prisma/migrations", name, "migration.sql"), "utf8"),
    }));
}
