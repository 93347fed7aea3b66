import { useEffect, useState } from "react";

/** Some requests change nothing on the sender's screen. This allows for a poll. */
const LONGEST_MS = 1500;

/**
 * The answer to a request and the frame with its result come separately. A button that woke between
 * the two would invite a second click. So this gives a function, to be called with a request as it
 * is sent, that resolves once it is refused, or taken and `screen` or `journal` has changed.
 */
export function useUntilShown(
  screen: unknown,
  journal: unknown,
): (taken: Promise<boolean>) => Promise<void> {
  const [waiting] = useState(() => new Set<() => void>());
  useEffect(() => {
    for (const wake of waiting) wake();
    waiting.clear();
  }, [waiting, screen, journal]);

  return async (taken) => {
    const changed = new Promise<void>((wake) => waiting.add(wake));
    if (await taken)
      await Promise.race([changed, new Promise((wake) => setTimeout(wake, LONGEST_MS))]);
  };
}
