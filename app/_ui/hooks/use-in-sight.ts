"use client";

import { useEffect, useRef, type RefObject } from "react";

/**
 * Scrolls to the element that is given the ref when it becomes `needed`, as a phone must for what
 * a question asks to pick from. Someone who is typing is left where they are.
 */
export function useInSight<Target extends HTMLElement>(needed: boolean): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => {
    if (needed && !document.activeElement?.matches("input, textarea"))
      target.current?.scrollIntoView({ block: "nearest" });
  }, [needed]);
  return target;
}
