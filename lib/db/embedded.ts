import { Pool } from "pg";
import { log } from "@/lib/log";
import { Failure } from "@/lib/failure.js";
import type { Backend } from "./database";
import { type Claim, claimAlone } from "./file-lock.js";
import { cannotWriteData, reasonOf } from "./errors";
import { clusterIn, lockIn, makeDataFolder, wasLeftOpen } from "./folder";
import { NO_PEERS } from "./peers";
import { PgliteStream, startPglite } from "./pglite-thread";

/** PGlite has no checkpointer and no autovacuum, so without these its folder would only grow. */
export const CHORES = { VACUUM: 60 * 60_000, CHECKPOINT: 60_000 };

export async function startInFolder(dataDir: string, onRecovery?: () => void): Promise<Backend> {
  const lock = await lockFolder(dataDir);
  if (wasLeftOpen(dataDir)) onRecovery?.();
  const thread = await startPglite(clusterIn(dataDir)).catch((error: unknown) => {
    lock.release();
    throw new Failure(`Cannot open the database in ${dataDir} (${reasonOf(error)}).`);
  });
  // PGlite has one session. A pool of one makes each transaction wait its turn for it.
  const pool = new Pool({
    stream: () => new PgliteStream(thread),
    max: 1,
    idleTimeoutMillis: 0,
    user: "postgres",
    database: "postgres",
    ssl: false,
  });

  const chores = Object.entries(CHORES).map(([chore, everyMs]) =>
    setInterval(() => {
      pool.query(chore).catch((error: unknown) => log.error({ error }, `${chore} failed.`));
    }, everyMs),
  );

  return {
    pool,
    peers: NO_PEERS,
    async close() {
      chores.forEach(clearInterval);
      await pool.end();
      await thread.stop();
      lock.release();
    },
  };
}

/** PGlite lets a second process open the same folder, and the two then destroy it. */
async function lockFolder(dataDir: string): Promise<Claim> {
  const lock = await makeDataFolder(dataDir)
    .then(() => claimAlone(lockIn(dataDir)))
    .catch((error: unknown) => {
      throw cannotWriteData(dataDir, error);
    });
  if (lock) return lock;
  throw new Failure(
    `Another Corner Office is using the data folder ${dataDir}. Stop it, or choose another with --data.`,
  );
}
