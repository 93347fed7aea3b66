// A running app leaves a note in its data folder, by which a second start finds it.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { request, type IncomingMessage } from "node:http";
import path from "node:path";
import { cannotWriteData } from "@/lib/db/errors";
import { type Claim, claim, claimAlone, liveClaims } from "@/lib/db/file-lock.js";
import { makeDataFolder } from "@/lib/db/folder";
import { projectPath } from "@/lib/db/project-path.js";
import { Failure } from "@/lib/failure.js";

export interface RunningApp {
  port: number;
  /** Where its instructor reaches it. */
  address: string;
  /** The one-time link's path, if it started with no account. */
  setupPath: string | null;
}

interface Note extends RunningApp {
  folder: string;
  build: string | null;
}

/** The note is current only while a claim stands beside it. */
const runningIn = (dataDir: string): string => path.join(dataDir, "running");
const noteIn = (dataDir: string): string => path.join(runningIn(dataDir), "app.json");

const ANSWER_MS = 30_000;

/** A clone may not have been built yet. */
const thisBuild = (): Promise<string | null> =>
  readFile(projectPath(".next/BUILD_ID"), "utf8").catch(() => null);

/** Two quick double clicks start one app, because the second waits here until the first is up. */
export async function takeTurnToStart(dataDir: string): Promise<Claim> {
  const take = (): Promise<Claim | null> =>
    makeDataFolder(dataDir)
      .then(() => claimAlone(path.join(dataDir, "starting")))
      .catch((error: unknown) => Promise.reject(cannotWriteData(dataDir, error)));
  let turn = await take();
  if (!turn) console.log("Corner Office is starting in another window. Waiting for it…");
  while (!turn) turn = await take();
  return turn;
}

/** Only the app that has the folder's database open may call this. */
export async function announce(dataDir: string, app: RunningApp): Promise<void> {
  const note: Note = { ...app, folder: projectPath(), build: await thisBuild() };
  await makeDataFolder(runningIn(dataDir));
  await writeFile(noteIn(dataDir), JSON.stringify(note));
  await claim(runningIn(dataDir));
}

/** What the latest app on this data said of itself. A crash may have cut the note short. */
export function lastNote(dataDir: string): Promise<Note | null> {
  return readFile(noteIn(dataDir), "utf8")
    .then((text) => JSON.parse(text) as Note)
    .catch(() => null);
}

export async function findRunningApp(dataDir: string): Promise<RunningApp | null> {
  const note = (await liveClaims(runningIn(dataDir))).length > 0 ? await lastNote(dataDir) : null;
  if (note && !existsSync(note.folder)) {
    throw new Failure(
      "Corner Office is still running from a folder that has been moved or deleted. Close its window, then start this one again.",
    );
  }
  // Opening the old version would let an update seem to have been made.
  if (note && note.build !== (await thisBuild())) {
    throw new Failure(
      `Another version of Corner Office is running, from ${note.folder}. Close its window, then start this one again.`,
    );
  }
  return note;
}

/** The set-up page until there is an account, and then sign-in, which lets the signed-in pass. */
export async function entranceOf({ address, setupPath }: RunningApp): Promise<string> {
  const signIn = `${address}/sign-in`;
  const options = { method: "HEAD", agent: false, signal: AbortSignal.timeout(ANSWER_MS) };
  const [answer] = (await once(request(signIn, options).end(), "response").catch(() => {
    throw new Failure(
      `Corner Office is running, but does not answer at ${address}. Close its window, then start it again.`,
    );
  })) as [IncomingMessage];
  answer.resume();
  // With no account yet, the sign-in page sends its visitor elsewhere.
  return setupPath && answer.statusCode !== 200 ? address + setupPath : signIn;
}
