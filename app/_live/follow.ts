// Keeps frames coming: by event stream where that works, and by polling where it does not.

import type { Cursor, Frame } from "@/lib/live/frames";

const FIRST_FRAME_MS = 3000;
/** This allows for two missed keep-alive frames. */
const SILENCE_MS = 12_000;
const POLL_EVERY_MS = 800;
/** A stream that opens and says nothing is being held back by a proxy, which will not change soon. */
const POLL_FOR_MS = 60_000;

export interface Follower<Screen> {
  url: string;
  mayStream: boolean;
  signal: AbortSignal;
  cursor(): Cursor;
  onFrame(frame: Frame<Screen>): void;
  onLost(): void;
}

export async function follow<Screen>(follower: Follower<Screen>): Promise<void> {
  let pollUntil = follower.mayStream ? 0 : Infinity;
  while (!follower.signal.aborted) {
    if (performance.now() >= pollUntil && (await stream(follower)) === "silent") {
      pollUntil = performance.now() + POLL_FOR_MS;
    }
    // It waits before polling. Leaving a page breaks its stream, and an immediate poll would report
    // the page as still open.
    await new Promise((resolve) => setTimeout(resolve, POLL_EVERY_MS));
    if (follower.signal.aborted) return;
    if (!(await poll(follower)) && follower.mayStream) pollUntil = 0;
  }
}

function address({ url, cursor }: Pick<Follower<unknown>, "url" | "cursor">): URL {
  const full = new URL(url, location.href);
  full.searchParams.set("journal", cursor().id);
  full.searchParams.set("from", String(cursor().length));
  return full;
}

/** Resolves when the stream has ended. */
function stream<Screen>(follower: Follower<Screen>): Promise<"silent" | "broken"> {
  return new Promise((resolve) => {
    const source = new EventSource(address(follower));
    let watchdog = setTimeout(() => end("silent"), FIRST_FRAME_MS);
    const broken = (): void => end("broken");

    function end(how: "silent" | "broken"): void {
      clearTimeout(watchdog);
      source.close();
      follower.signal.removeEventListener("abort", broken);
      window.removeEventListener("offline", broken);
      resolve(how);
    }

    source.onmessage = ({ data }: MessageEvent<string>) => {
      clearTimeout(watchdog);
      watchdog = setTimeout(broken, SILENCE_MS);
      follower.onFrame(JSON.parse(data) as Frame<Screen>);
    };
    source.onerror = broken;
    follower.signal.addEventListener("abort", broken);
    window.addEventListener("offline", broken);
  });
}

async function poll<Screen>(follower: Follower<Screen>): Promise<boolean> {
  try {
    const response = await fetch(`${address(follower).href}&poll`, {
      signal: AbortSignal.timeout(SILENCE_MS / 2),
    });
    // This browser is no longer known here. The page itself says what to do about that.
    if (response.status === 401) location.reload();
    if (!response.ok) throw new Error(response.statusText);
    const frame = (await response.json()) as Frame<Screen>;
    if (!follower.signal.aborted) follower.onFrame(frame);
    return true;
  } catch {
    if (!follower.signal.aborted) follower.onLost();
    return false;
  }
}
