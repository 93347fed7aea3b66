import { useEffect, useEffectEvent } from "react";

/** Asks again and again, and reloads the page once the answer is yes. A failure counts as no. */
export function useReloadWhen(isDue: () => Promise<boolean>, everyMs: number): void {
  const ask = useEffectEvent(isDue);
  useEffect(() => {
    const timer = setInterval(async () => {
      if (!(await ask().catch(() => false))) return;
      clearInterval(timer);
      location.reload();
    }, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}
