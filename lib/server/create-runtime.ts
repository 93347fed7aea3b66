import { discardAbandonedImports } from "@/lib/archive/unfinished-imports";
import { setupToken } from "@/lib/auth/accounts";
import { keptSecret } from "@/lib/auth/secrets";
import type { Database } from "@/lib/db/database";
import type { OpenDatabase } from "@/lib/db/open";
import { createPress, type Press } from "@/lib/exports/document-worker";
import { secureRandom } from "@/lib/engine/random";
import { Decks } from "@/lib/exports/present/decks";
import { GuessBrake, JOIN_CODES, NAMES, SEAT_CODES } from "@/lib/sessions/joining/guess-limiter";
import type { Network } from "@/lib/sessions/joining/join-address";
import { Rooms } from "@/lib/sessions/live-sessions";

export interface Runtime {
  db: Database;
  rooms: Rooms;
  /** Makes a debrief's documents, off the main thread. */
  press: Press;
  /** The slides that are being presented. */
  decks: Decks;
  /** Slow the guessing of codes and names. */
  brakes: { joinCodes: GuessBrake; seatCodes: GuessBrake; names: GuessBrake };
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
  const rooms = new Rooms(db, secureRandom, peers);
  const press = createPress();
  const token = await setupToken(db);
  await discardAbandonedImports(db);
  await rooms.resumeUnfinished();
  return {
    db,
    rooms,
    press,
    decks: new Decks(rooms, press),
    brakes: {
      joinCodes: new GuessBrake(JOIN_CODES),
      seatCodes: new GuessBrake(SEAT_CODES),
      names: new GuessBrake(NAMES),
    },
    authSecret: await keptSecret(db, "auth"),
    network,
    setupPath: token && `/setup/${token}`,
    close: () => rooms.close(),
  };
}
