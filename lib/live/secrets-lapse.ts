import type { LiveSession } from "@/lib/sessions/live-session";
import { uptime } from "@/lib/uptime";
import { SECRETS_MS } from "./console-screen";

/** A console names its request again with every poll, by a time that the clock may since have left. */
const lapses = new WeakMap<LiveSession, Map<number, number>>();

/** The uptime at which secrets are hidden again, that were asked for at `askedAt` on the wall clock. */
export function lapseOfSecrets(session: LiveSession, askedAt: number): number {
  const known = lapses.get(session) ?? new Map<number, number>();
  const lapse =
    known.get(askedAt) ?? uptime().now() + Math.min(0, askedAt - Date.now()) + SECRETS_MS;
  lapses.set(session, known.set(askedAt, lapse));
  return lapse;
}
