import { useEffect, useRef, type RefObject } from "react";

/**
 * Scrolls the element with this ref into view when it becomes `needed`, for choices that are off a
 * phone's screen. It does not scroll while someone is typing.
 */
export function useInSight<Target extends HTMLElement>(needed: boolean): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => {
    if (needed && !document.activeElement?.matches("input, textarea"))
      target.current?.scrollIntoView({ block: "nearest" });
  }, [needed]);
  return target;
}
