import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { makeBackup, readBackup, restore } from "@/lib/archive/backup";
import { exportSession, importSession } from "@/lib/archive/session-file";
import { hasNewerLogs } from "@/lib/archive/versions";
import { openDatabase } from "@/lib/db/open";
import { fixturePath, releases, valueOf } from "../../fixtures/stored";
import { onNewDataFolder } from "../../support/database/data-folder.js";

const WRITE_EVERY_MS = 50;

const copies = Number(process.argv[2] ?? 100);
const { db, close } = await onNewDataFolder((dataDir: string) => openDatabase({ dataDir }));
const { id } = await db.instructor.create({ data: { email: "owner@example.edu" } });

async function timed<Value>(what: string, work: () => Promise<Value>) {
  const start = performance.now();
  const value = await work();
  console.log(`${what}: ${((performance.now() - start) / 1000).toFixed(2)} s`);
  return value;
}

const file = fixturePath(releases()[0]!, "promotion.corneroffice");
const importOne = async () => valueOf(await importSession(db, id, createReadStream(file)));
for (let copy = 1; copy < copies; copy++) await importOne();
const sessionId = await timed("Import of one session", importOne);
await timed("Export of one session", async () => valueOf(await exportSession(db, sessionId)));
console.log(`${await db.table.count()} tables, ${await db.entry.count()} entries`);
await timed("The check of log formats at a start", () => hasNewerLogs(db));

let [backingUp, longestMs] = [true, 0];
const writing = (async () => {
  while (backingUp) {
    const start = performance.now();
    await db.session.update({ where: { id: sessionId }, data: { title: String(start) } });
    longestMs = Math.max(longestMs, performance.now() - start);
    await sleep(WRITE_EVERY_MS);
  }
})();
const backup = await timed("Backup", async () => valueOf(await makeBackup(db)));
backingUp = false;
await writing;
console.log(`The longest wait of a write meanwhile: ${Math.round(longestMs)} ms`);
console.log(`${Math.round(backup.length / 1024)} kB`);
await timed("Restore", async () =>
  valueOf(await restore(db, valueOf(await readBackup(Readable.from([backup]))))),
);
await close();
