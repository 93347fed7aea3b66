import { useCallback, useState, type ReactNode } from "react";

/**
 * Draws its children only when they come near the window, and leaves them as they are while they
 * are far from it. A page of 100 tables then draws no more than a page of 6.
 */
export function WhenNear({ children }: { children: ReactNode }): ReactNode {
  const [near, setNear] = useState(false);
  const [drawn, setDrawn] = useState<ReactNode>(null);
  if (near && drawn !== children) setDrawn(children);

  const watch = useCallback((element: HTMLDivElement) => {
    const observer = new IntersectionObserver(
      (changes) => setNear(changes.at(-1)?.isIntersecting ?? false),
      { rootMargin: "400px" },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return <div ref={watch}>{drawn ?? <div className="h-80" />}</div>;
}
