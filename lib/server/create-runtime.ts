import { importSession } from "@/lib/archive/session-file";
import { keyOldBookmarks } from "@/lib/archive/old-bookmarks";
import { discardAbandonedImports } from "@/lib/archive/unfinished-imports";
import { setupToken } from "@/lib/auth/accounts";
import { keptSecret } from "@/lib/auth/secrets";
import { placeWaitingSessions } from "@/lib/courses/awaited";
import type { Database } from "@/lib/db/database";
import type { OpenDatabase } from "@/lib/db/open";
import { createDocumentWorker, type DocumentWorker } from "@/lib/exports/document-worker";
import { secureRandom } from "@/lib/engine/random";
import type { Result } from "@/lib/engine/result";
import { Decks } from "@/lib/exports/present/decks";
import { createTrialWorker, type TrialWorker } from "@/lib/scenarios/trial-worker";
import { GuessLimiter, JOIN_CODES, NAMES, SEAT_CODES } from "@/lib/sessions/joining/guess-limiter";
import type { Network } from "@/lib/sessions/joining/join-address";
import { LiveSessions } from "@/lib/sessions/live-sessions";

export interface Runtime {
  db: Database;
  sessions: LiveSessions;
  /** Makes a debrief's documents, off the main thread. */
  documentWorker: DocumentWorker;
  /** Has bots play a scenario, off the main thread. */
  trialWorker: TrialWorker;
  /** The slides that are being presented. */
  decks: Decks;
  /** Slow the guessing of codes and names. */
  guessLimiters: { joinCodes: GuessLimiter; seatCodes: GuessLimiter; names: GuessLimiter };
  /** An old file's upgrade reads the migrations' folder, which Next's bundles cannot find. */
  importSession(
    instructorId: string,
    bytes: AsyncIterable<Uint8Array>,
    courseId?: string,
  ): Promise<Result<string>>;
  /** Signs instructors' cookies. */
  authSecret: string;
  /** Read afresh, since a laptop changes networks while the app runs. */
  network(): Network;
  /** The path of the one-time link that makes the first account, or null if there was one at the start. */
  setupPath: string | null;
  /** Ends timers, and waits for writes in flight. */
  close(): Promise<void>;
}

export async function createRuntime(
  { db, peers }: OpenDatabase,
  network: () => Network,
): Promise<Runtime> {
  const sessions = new LiveSessions(db, secureRandom, peers);
  const documentWorker = createDocumentWorker();
  const token = await setupToken(db);
  await discardAbandonedImports(db);
  await keyOldBookmarks(db);
  await placeWaitingSessions(db);
  await sessions.resumeInterrupted();
  return {
    db,
    sessions,
    documentWorker,
    trialWorker: createTrialWorker(),
    decks: new Decks(sessions, documentWorker),
    guessLimiters: {
      joinCodes: new GuessLimiter(JOIN_CODES),
      seatCodes: new GuessLimiter(SEAT_CODES),
      names: new GuessLimiter(NAMES),
    },
    importSession: (...file) => importSession(db, ...file),
    authSecret: await keptSecret(db, "auth"),
    network,
    setupPath: token && `/setup/${token}`,
    close: () => sessions.close(),
  };
}
