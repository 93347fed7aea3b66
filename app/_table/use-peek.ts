"use client";

import { useEffect, useState } from "react";

const PEEK_MS = 15_000;

/**
 * A neighbour can see the screen, so a secret shows only when asked for, and then hides again. It
 * stays while someone is working through it by keyboard.
 */
export function usePeek(): [shown: boolean, setShown: (shown: boolean) => void] {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (!shown) return undefined;
    let hiding: ReturnType<typeof setTimeout> | undefined;
    const wait = (): void => {
      clearTimeout(hiding);
      hiding = setTimeout(() => setShown(false), PEEK_MS);
    };
    const onKey = ({ key }: KeyboardEvent): unknown => /^(Tab|Arrow)/.test(key) && wait();
    wait();
    window.addEventListener("keydown", onKey);
    return () => {
      clearTimeout(hiding);
      window.removeEventListener("keydown", onKey);
    };
  }, [shown]);
  return [shown, setShown];
}
