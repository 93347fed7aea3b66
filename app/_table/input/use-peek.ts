import { useEffect, useState } from "react";

const PEEK_MS = 15_000;

export interface Peek {
  shown: boolean;
  setShown(shown: boolean): void;
  /** Starts the wait again, for someone who is still choosing. */
  prolong(): void;
}

/**
 * A neighbour can see the screen, so a secret shows only when asked for, and then hides again. It
 * stays while someone is picking, or working through it by keyboard.
 */
export function usePeek(): Peek {
  const [shown, setShown] = useState(false);
  const [prolonged, setProlonged] = useState(0);
  const prolong = (): void => setProlonged((times) => times + 1);
  useEffect(() => {
    if (!shown) return undefined;
    const hiding = setTimeout(() => setShown(false), PEEK_MS);
    const onKey = ({ key }: KeyboardEvent): unknown => /^(Tab|Arrow)/.test(key) && prolong();
    window.addEventListener("keydown", onKey);
    return () => {
      clearTimeout(hiding);
      window.removeEventListener("keydown", onKey);
    };
  }, [shown, prolonged]);
  return { shown, setShown, prolong };
}
