// A laptop's own clock may be minutes out, so every time on screen is reckoned on the server's.

import { createContext, use, useSyncExternalStore } from "react";

const TICK_MS = 250;

/** The server's time when it rendered the page. */
export const RenderedAtContext = createContext(0);

let aheadByMs: number | null = null;

export function setServerTime(now: number): void {
  aheadByMs = now - Date.now();
}

export function serverNow(): number {
  return Date.now() + (aheadByMs ?? 0);
}

function onTick(tick: () => void): () => void {
  const ticking = setInterval(tick, TICK_MS);
  return () => clearInterval(ticking);
}

export function useServerNow(): number {
  const renderedAt = use(RenderedAtContext);
  return useSyncExternalStore(
    onTick,
    () => (aheadByMs === null ? renderedAt : Math.ceil(serverNow() / TICK_MS) * TICK_MS),
    () => renderedAt,
  );
}
