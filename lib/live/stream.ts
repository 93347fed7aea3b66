// Sends a viewer frames for as long as they read them, whatever carries the bytes.

import { log } from "@/lib/log";
import { FrameMaker, hasNews, type Source } from "./frames";

export const UNCACHED = {
  "Cache-Control": "no-cache, no-store, no-transform",
  "X-Accel-Buffering": "no",
};

/** A reader this many frames behind has gone. If not, it connects again and starts afresh. */
const MOST_UNREAD = 200;

export interface Outlet {
  /** Returns how many events are waiting to be read. */
  write(event: string): number;
  end(): void;
}

/** A page says in its query how much of the journal it has. */
export function framesAskedFor<Screen extends object>(
  source: Source<Screen>,
  query: URLSearchParams,
): FrameMaker<Screen> {
  return new FrameMaker(source, {
    id: query.get("journal") ?? "",
    length: Math.max(0, parseInt(query.get("from") ?? "") || 0),
  });
}

/** Returns a function to call when the reader has gone. */
export function streamFrames<Screen extends object>(
  frames: FrameMaker<Screen>,
  source: Source<Screen>,
  outlet: Outlet,
): () => void {
  let pending = false;
  let open = true;

  function send(evenIfEmpty: boolean): void {
    if (source.revoked?.()) return end();
    try {
      const frame = frames.next();
      // An empty frame would tell the viewer that something had happened out of their sight.
      if (!evenIfEmpty && !hasNews(frame)) return;
      const unread = outlet.write(`data: ${JSON.stringify(frame)}\n\n`);
      tick.refresh();
      if (unread < MOST_UNREAD) return;
    } catch (error) {
      log.error({ error }, "A live page could not be updated.");
    }
    end();
  }

  async function sendNews(): Promise<void> {
    if (source.prepare) await source.prepare();
    pending = false;
    if (open) send(false);
  }

  function stop(): void {
    if (!open) return;
    open = false;
    unwatch();
    clearInterval(tick);
  }

  function end(): void {
    stop();
    outlet.end();
  }

  const unwatch = source.watch(() => {
    if (pending) return;
    pending = true;
    // Even a timer of no length waits for a millisecond.
    if (source.gapMs === 0) setImmediate(() => void sendNews());
    else setTimeout(() => void sendNews(), source.gapMs);
  });
  const tick = setInterval(() => send(true), source.tickMs);
  send(true);
  return stop;
}
