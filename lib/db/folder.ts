import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import path from "node:path";

export const clusterIn = (dataDir: string): string => path.resolve(dataDir, "postgres");

/** The process that has the database open keeps a claim here. */
export const lockIn = (dataDir: string): string => path.join(dataDir, "lock");

export const holdsDatabase = (dataDir: string): boolean => existsSync(clusterIn(dataDir));

/** Postgres removes this file as it shuts down. Ask only while holding the folder's lock. */
export const wasLeftOpen = (dataDir: string): boolean =>
  existsSync(path.join(clusterIn(dataDir), "postmaster.pid"));

/** Only its user may look inside. */
export async function makeDataFolder(dataDir: string): Promise<void> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
}
