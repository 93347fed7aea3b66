// Only one process may open the embedded database. While the app has it, the command leaves its
// reset in a tray in the data folder, and the app carries it out. Whoever can write there could
// change the database itself, so the tray gives nobody a new power.

import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { nanoid } from "nanoid";
import { z } from "zod";
import { resetPassword, type Reset } from "@/lib/auth/new-password";
import type { Database } from "@/lib/db/database";
import { refuse, type Result } from "@/lib/engine/result";
import { log } from "@/lib/log";

const LOOK_EVERY_MS = 500;
const PATIENCE_MS = 15_000;
const NO_ANSWER = refuse("The app that is using the data did not answer. Stop it, and try again.");

const resetSchema = z.object({ email: z.string(), passwordHash: z.string() });

const trayIn = (dataDir: string): string => path.join(dataDir, "resets");

/** A file takes its name only once it is whole. */
async function leave(file: string, content: Reset | Result): Promise<void> {
  await writeFile(`${file}.draft`, JSON.stringify(content));
  await rename(`${file}.draft`, file);
}

export async function askRunningApp(dataDir: string, reset: Reset): Promise<Result> {
  if (!existsSync(trayIn(dataDir))) return NO_ANSWER;
  const request = path.join(trayIn(dataDir), `${nanoid()}.request`);
  const answer = `${request}.answer`;
  await leave(request, reset);
  try {
    for (let waited = 0; waited < PATIENCE_MS; waited += 100) {
      if (existsSync(answer)) return JSON.parse(await readFile(answer, "utf8")) as Result;
      await sleep(100);
    }
    return NO_ANSWER;
  } finally {
    await Promise.all([request, answer].map((file) => rm(file, { force: true })));
  }
}

/** The app's side. Returns what to call to stop. */
export async function attendResetTray(dataDir: string, db: Database): Promise<() => void> {
  const tray = trayIn(dataDir);
  // Nobody is waiting to print the password of a request from before this start.
  await rm(tray, { recursive: true, force: true });
  await mkdir(tray, { mode: 0o700 });

  async function attend(): Promise<void> {
    for (const name of (await readdir(tray)).filter((name) => name.endsWith(".request"))) {
      const request = path.join(tray, name);
      const text = await readFile(request, "utf8");
      await rm(request);
      const result = await resetPassword(db, resetSchema.parse(JSON.parse(text)));
      await leave(`${request}.answer`, result);
    }
  }

  const timer = setInterval(() => {
    attend().catch((error: unknown) => {
      // The command withdrew its request, or the tray was cleared away.
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return;
      log.error({ error }, "A password could not be reset.");
    });
  }, LOOK_EVERY_MS);
  return () => clearInterval(timer);
}
