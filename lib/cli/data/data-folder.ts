import path from "node:path";
import { Option } from "commander";
import envPaths from "env-paths";
import { holdsDatabase } from "@/lib/db/folder";
import { projectPath } from "@/lib/db/project-path.js";

/** The user's own, which outlasts an update. A checkout that has a database in `data` keeps to it. */
export function defaultDataFolder(inCheckout = projectPath("data")): string {
  if (holdsDatabase(inCheckout)) return inCheckout;
  return envPaths("corner-office", { suffix: "" }).data;
}

/** DATABASE_URL outranks --data, and is easily left set, so a command says which it used. */
export function whereDataIs(dataDir: string): string {
  return process.env.DATABASE_URL ? "on the server in DATABASE_URL" : `in ${path.resolve(dataDir)}`;
}

export function dataOption(): Option {
  const folder = defaultDataFolder();
  const meaning = "where the data is kept, unless DATABASE_URL is set";
  // Left to itself, the help would double a Windows path's backslashes.
  return new Option("--data <folder>", meaning).default(folder, folder);
}
