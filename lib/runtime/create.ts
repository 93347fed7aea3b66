import type { Database } from "@/lib/db/database";

export interface Runtime {
  db: Database;
  /** The address at which the room reaches the app, with no trailing slash. */
  roomUrl: string;
  /** The path of the one-time link that makes the first account, or null once there is one. */
  setupPath: string | null;
  /** Ends streams and timers, and waits for writes in flight. */
  close(): Promise<void>;
}

export async function createRuntime(db: Database, roomUrl: string): Promise<Runtime> {
  return { db, roomUrl, setupPath: null, close: async () => {} };
}
