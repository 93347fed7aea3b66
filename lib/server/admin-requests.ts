// Only one process may open the embedded database. While the app has it open, a command writes its
// request to a folder inside the data folder, and the app carries it out. Anyone who can write
// there could open the database itself, so this gives nobody new access.

import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import { nanoid } from "nanoid";
import { makeBackup } from "@/lib/archive/backup";
import { resetPassword, type Reset } from "@/lib/auth/new-password";
import { liveClaims } from "@/lib/db/file-lock.js";
import type { Database } from "@/lib/db/database";
import { reasonOf } from "@/lib/db/errors";
import { holdsDatabase, lockIn } from "@/lib/db/folder";
import { removeWhenFree, renameWhenFree } from "@/lib/db/held-files.js";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { log } from "@/lib/log";
import { contentsOf, withDatabase } from "./database";
import { Failure } from "@/lib/failure.js";

const LOOK_EVERY_MS = 250;
/** How long the app has to pick up a request. It may then take as long as it needs. */
const PATIENCE_MS = 15_000;
const NO_ANSWER = refuse("The app that is using the data did not answer. Stop it, and try again.");
const FAILED = refuse("The app that is using the data could not do it. Its log says why.");

type ResetRequest = { type: "reset" } & Reset;
type AdminRequest = { type: "backup" } | ResetRequest;

interface Backup {
  bytes: Buffer;
  /** In words, so that a backup of the wrong database shows at once. */
  contents: string;
}

const requestFolderIn = (dataDir: string): string => path.join(dataDir, "tray");

async function carryOut(db: Database, request: AdminRequest): Promise<Result<unknown>> {
  if (request.type === "reset") return resetPassword(db, request);
  const made = await makeBackup(db);
  return made.ok ? accept<Backup>({ bytes: made.value, contents: await contentsOf(db) }) : made;
}

/** Works whether or not the app is running. */
export function runAdminRequest(
  dataDir: string,
  request: { type: "backup" },
): Promise<Result<Backup>>;
export function runAdminRequest(dataDir: string, request: ResetRequest): Promise<Result>;
export async function runAdminRequest(
  dataDir: string,
  request: AdminRequest,
): Promise<Result<unknown>> {
  if (!process.env.DATABASE_URL) {
    // Opening a folder that holds no database would make one.
    if (!holdsDatabase(dataDir))
      throw new Failure(
        `There is no data in ${dataDir}. Give --data the folder that the app uses.`,
      );
    if (await isInUse(dataDir)) return askRunningApp(dataDir, request);
  }
  return withDatabase(dataDir, (db) => carryOut(db, request));
}

async function isInUse(dataDir: string): Promise<boolean> {
  const holders = await liveClaims(lockIn(dataDir)).catch((error: unknown) => {
    throw new Failure(`Cannot write to the data folder ${dataDir} (${reasonOf(error)}).`);
  });
  return holders.length > 0;
}

/** The file is renamed into place only once it is complete. */
async function leave(file: string, content: AdminRequest | Result<unknown>): Promise<void> {
  await writeFile(`${file}.draft`, serialize(content));
  await renameWhenFree(`${file}.draft`, file);
}

/** The app removes a request once it has answered it, or failed to. */
async function askRunningApp(dataDir: string, request: AdminRequest): Promise<Result<unknown>> {
  if (!existsSync(requestFolderIn(dataDir))) return NO_ANSWER;
  const file = path.join(requestFolderIn(dataDir), nanoid());
  const [asked, taken, answer] = [`${file}.asked`, `${file}.taken`, `${file}.answer`];
  await leave(asked, request);
  try {
    const giveUpAt = Date.now() + PATIENCE_MS;
    const isPending = (): boolean =>
      existsSync(asked) ? Date.now() < giveUpAt : existsSync(taken);
    for (let look = 1; isPending(); look++) {
      // This is checked rarely, because macOS queues 128 connections to a suspended app and then
      // reports it as dead.
      if (look % 30 === 0 && !(await isInUse(dataDir))) break;
      await sleep(100);
    }
    if (!existsSync(answer)) return NO_ANSWER;
    return deserialize(await readFile(answer)) as Result<unknown>;
  } finally {
    await Promise.all([asked, answer].map(removeWhenFree));
  }
}

/** Answers requests inside the running app. Returns a function that stops it. */
export async function serveAdminRequests(dataDir: string, db: Database): Promise<() => void> {
  const folder = requestFolderIn(dataDir);
  // Nobody is waiting for a request from before this start.
  await removeWhenFree(folder);
  await mkdir(folder, { mode: 0o700 });

  const report = (error: unknown): void => log.error({ error }, "A command’s errand failed.");

  async function attend(): Promise<void> {
    for (const name of (await readdir(folder)).filter((name) => name.endsWith(".asked"))) {
      const file = path.join(folder, path.parse(name).name);
      await renameWhenFree(`${file}.asked`, `${file}.taken`);
      try {
        const request = deserialize(await readFile(`${file}.taken`)) as AdminRequest;
        await leave(`${file}.answer`, (await carryOut(db, request).catch(report)) ?? FAILED);
      } finally {
        await removeWhenFree(`${file}.taken`);
      }
    }
  }

  const timer = setInterval(() => {
    // The command may have withdrawn its request, or the folder may have been deleted.
    attend().catch((error: unknown) => reasonOf(error) === "ENOENT" || report(error));
  }, LOOK_EVERY_MS);
  return () => clearInterval(timer);
}
