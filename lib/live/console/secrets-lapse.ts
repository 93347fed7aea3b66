import type { LiveSession } from "@/lib/sessions/live-session";
import { uptime } from "@/lib/uptime";
import { SECRETS_MS } from "./console-screen";

/**
 * A console repeats the time of its request with every poll, and the clock may have changed since
 * then.
 */
const lapses = new WeakMap<LiveSession, Map<number, number>>();

/** The uptime at which to hide the secrets that were asked for at `askedAt` on the wall clock. */
export function lapseOfSecrets(session: LiveSession, askedAt: number): number {
  const known = lapses.get(session) ?? new Map<number, number>();
  const lapse =
    known.get(askedAt) ?? uptime().now() + Math.min(0, askedAt - Date.now()) + SECRETS_MS;
  lapses.set(session, known.set(askedAt, lapse));
  return lapse;
}
