import { existsSync } from "node:fs";
import path from "node:path";

export const clusterIn = (dataDir: string): string => path.resolve(dataDir, "postgres");

/** The process that has the database open keeps a claim here. */
export const lockIn = (dataDir: string): string => path.join(dataDir, "lock");

export const holdsDatabase = (dataDir: string): boolean => existsSync(clusterIn(dataDir));
