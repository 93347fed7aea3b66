import { existsSync } from "node:fs";
import path from "node:path";
import { Option } from "commander";
import envPaths from "env-paths";
import { projectPath } from "@/lib/db/project-path.js";

/** The user's own, which outlasts an update. A checkout that has a database in `data` keeps to it. */
export function defaultDataFolder(inCheckout = projectPath("data")): string {
  if (existsSync(path.join(inCheckout, "postgres"))) return inCheckout;
  return envPaths("corner-office", { suffix: "" }).data;
}

export function dataOption(): Option {
  const folder = defaultDataFolder();
  const meaning = "where the data is kept, unless DATABASE_URL is set";
  // Left to itself, the help would double a Windows path's backslashes.
  return new Option("--data <folder>", meaning).default(folder, folder);
}
