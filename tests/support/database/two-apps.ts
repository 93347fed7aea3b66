import { onTestFinished } from "vitest";
import { openDatabase } from "@/lib/db/open";
import { secureRandom } from "@/lib/engine/random";
import { LiveSessions } from "@/lib/sessions/live-sessions";
import { holdTime } from "../time";
import { newServerDatabase } from "./databases";

async function startPeer(url: string) {
  const { db, peers, close } = await openDatabase({ url });
  const sessions = new LiveSessions(db, secureRandom, peers);
  let stopping: Promise<void> | undefined;
  const stop = () => (stopping ??= sessions.close().then(close));
  onTestFinished(stop);
  return { db, peers, sessions, stop };
}

/** Two apps' sessions on one new database of the server, with time held. */
export async function startPeers() {
  // Uptime may lag the held clock, and a link made before would then take its peer for long gone.
  holdTime();
  const url = await newServerDatabase();
  return [await startPeer(url), await startPeer(url)] as const;
}
