import { hasNewerLogs } from "@/lib/archive/versions";
import type { Database } from "@/lib/db/database";
import { openDatabase, type OpenDatabase } from "@/lib/db/open";
import { counted } from "@/lib/engine/phrase";
import { Failure } from "@/lib/failure.js";

/** Recovery flushes every file, and where flushes are slow it would look like a hang. */
function onRecovery(): void {
  console.log("Corner Office did not close properly last time. Recovering the database…");
}

/** The server in DATABASE_URL, or else the embedded database in `dataDir`. */
export async function openData(dataDir: string): Promise<OpenDatabase> {
  const url = process.env.DATABASE_URL;
  const database = await openDatabase(url ? { url } : { dataDir, onRecovery });
  if (!(await hasNewerLogs(database.db))) return database;
  await database.close();
  throw new Failure("A newer Corner Office has stored games in this database. Update this one.");
}

export async function contentsOf(db: Database): Promise<string> {
  const [accounts, sessions] = [await db.instructor.count(), await db.session.count()];
  return `${counted(accounts, "account")} and ${counted(sessions, "session")}`;
}

export async function withDatabase<Value>(
  dataDir: string,
  work: (db: Database) => Promise<Value>,
): Promise<Value> {
  const database = await openData(dataDir);
  try {
    return await work(database.db);
  } finally {
    await database.close();
  }
}
