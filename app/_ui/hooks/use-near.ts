import { useCallback, useState, type RefCallback } from "react";

/** Whether the element that is given the ref is in the window, or within `margin` of it. */
export function useNear(
  atFirst = false,
  margin = "400px",
): [near: boolean, ref: RefCallback<HTMLElement>] {
  const [near, setNear] = useState(atFirst);
  const watch = useCallback(
    (element: HTMLElement) => {
      const observer = new IntersectionObserver(
        (changes) => setNear(changes.at(-1)?.isIntersecting ?? false),
        { rootMargin: margin },
      );
      observer.observe(element);
      return () => observer.disconnect();
    },
    [margin],
  );
  return [near, watch];
}
