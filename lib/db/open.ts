import { PrismaPg } from "@prisma/adapter-pg";
import type { Database } from "./database";
import { startInFolder } from "./embedded";
import { PrismaClient } from "./generated/client";
import { migrate } from "./migrate";
import { readMigrations } from "./migration-files.js";
import type { Peers } from "./peers";
import { connectToServer } from "./server";

export type DatabaseLocation = { url: string } | { dataDir: string; onRecovery?: () => void };

export interface OpenDatabase {
  db: Database;
  peers: Peers;
  close(): Promise<void>;
}

/** Opens a database and migrates it. Throws a `Failure` when that cannot be done. */
export async function openDatabase(location: DatabaseLocation): Promise<OpenDatabase> {
  const backend = await ("url" in location
    ? connectToServer(location.url)
    : startInFolder(location.dataDir, location.onRecovery));
  try {
    await migrate(backend.pool, readMigrations());
  } catch (error) {
    await backend.close();
    throw error;
  }
  const db = new PrismaClient({
    adapter: new PrismaPg(backend.pool),
    // Transactions queue for the one embedded connection, so Prisma's 2 s would refuse a burst.
    transactionOptions: { maxWait: 15_000, timeout: 15_000 },
  });
  // From here the adapter listens for the errors of idle connections, which would end the process.
  await db.$connect();
  return {
    db,
    peers: backend.peers,
    async close() {
      await db.$disconnect();
      await backend.close();
    },
  };
}
