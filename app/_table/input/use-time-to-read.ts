import { useEffect, useState } from "react";

/** Longer than it takes to notice a change and hold back a click. */
const READING_MS = 1200;

/**
 * False for a moment after terms appear or change, so that a click that was meant for what stood
 * there before agrees to nothing. `terms` should also change when they move on the screen.
 */
export function useTimeToRead(terms: string): boolean {
  const [read, setRead] = useState<string | null>(null);
  useEffect(() => {
    const reading = setTimeout(() => setRead(terms), READING_MS);
    return () => clearTimeout(reading);
  }, [terms]);
  return read === terms;
}
