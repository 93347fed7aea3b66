import path from "node:path";
import { Option, type Command } from "commander";
import envPaths from "env-paths";
import { holdsDatabase } from "@/lib/db/folder";
import { projectPath } from "@/lib/db/project-path.js";
import { Failure } from "@/lib/failure.js";

/** Data in a clone's `data` folder would seem to be lost if the app opened the default one. */
export function refuseToOverlookData(command: Command, inClone = projectPath("data")): void {
  const isDefault = command.getOptionValueSource("data") === "default" && !process.env.DATABASE_URL;
  if (isDefault && holdsDatabase(inClone))
    throw new Failure(`Your data is in ${inClone}. To use it, add --data "${inClone}".`);
}

/** DATABASE_URL outranks --data, and is easily left set, so a command says which it used. */
export function whereDataIs(dataDir: string): string {
  return process.env.DATABASE_URL ? "on the server in DATABASE_URL" : `in ${path.resolve(dataDir)}`;
}

export function dataOption(): Option {
  const folder = envPaths("corner-office", { suffix: "" }).data;
  const meaning = "where the data is kept, unless DATABASE_URL is set";
  // Left to itself, the help would double a Windows path's backslashes.
  return new Option("--data <folder>", meaning).default(folder, folder);
}
