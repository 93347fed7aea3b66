import { useEffect, useState } from "react";
import type { Live } from "@/app/_live/use-live";
import { serverNow } from "@/app/_ui/time/server-clock";
import { SECRETS_MS, type ConsoleScreen } from "@/lib/live/console/console-screen";

const CHECK_MS = 250;

type Console = Live<ConsoleScreen>;

interface Secrets {
  /** When they were asked for, on the server's clock; 0 while they are not wanted. */
  askedAt: number;
  show(over: Console): void;
  hide(): void;
  /** The part of the server's latest screen that may be shown now. */
  fitToShow(live: Console): Console;
}

/**
 * The browser hides secrets by itself, since the network may be gone. Until a screen without them
 * arrives, it goes back to the one that they were shown over.
 */
export function useSecrets(): Secrets {
  const [askedAt, setAskedAt] = useState(0);
  const [before, setBefore] = useState<Console | null>(null);

  useEffect(() => {
    if (!askedAt) return undefined;
    const hide = (): void => setAskedAt(0);
    // A timer stops while a laptop sleeps, and a clock can be set back, so the secrets hide when
    // either one says so.
    const timer = setTimeout(hide, SECRETS_MS);
    const checking = setInterval(() => serverNow() >= askedAt + SECRETS_MS && hide(), CHECK_MS);
    return () => {
      clearTimeout(timer);
      clearInterval(checking);
    };
  }, [askedAt]);

  return {
    askedAt,
    show(over) {
      if (over.screen.secretsUntil === null) setBefore(over);
      setAskedAt(serverNow());
    },
    hide: () => setAskedAt(0),
    fitToShow(live) {
      const { secretsUntil } = live.screen;
      const fits = secretsUntil === null || (askedAt > 0 && secretsUntil > askedAt);
      return fits || !before ? live : { ...before, connected: live.connected };
    },
  };
}
