"use client";

import { useEffect, useState } from "react";

const PEEK_MS = 15_000;

/** A neighbour can see the screen, so a secret shows only when asked for, and then hides again. */
export function usePeek(): [shown: boolean, setShown: (shown: boolean) => void] {
  const [shown, setShown] = useState(false);
  useEffect(() => {
    if (!shown) return undefined;
    const hiding = setTimeout(() => setShown(false), PEEK_MS);
    return () => clearTimeout(hiding);
  }, [shown]);
  return [shown, setShown];
}
