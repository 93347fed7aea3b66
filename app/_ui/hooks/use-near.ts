import { useCallback, useState, type RefCallback } from "react";

/** Whether the element that is given the ref is in the window, or nearly. */
export function useNear(atFirst = false): [near: boolean, ref: RefCallback<HTMLElement>] {
  const [near, setNear] = useState(atFirst);
  const watch = useCallback((element: HTMLElement) => {
    const observer = new IntersectionObserver(
      (changes) => setNear(changes.at(-1)?.isIntersecting ?? false),
      { rootMargin: "400px" },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [near, watch];
}
