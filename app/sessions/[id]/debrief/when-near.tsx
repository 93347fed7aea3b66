import { useState, type ReactNode } from "react";
import { useNear } from "@/app/_ui/hooks/use-near";

/**
 * Draws its children only when they come near the window, and leaves them as they are while they
 * are far from it. A page of 100 tables then draws no more than a page of 6.
 */
export function WhenNear({ children }: { children: ReactNode }): ReactNode {
  const [near, watch] = useNear();
  const [drawn, setDrawn] = useState<ReactNode>(null);
  if (near && drawn !== children) setDrawn(children);

  return <div ref={watch}>{drawn ?? <div className="h-80" />}</div>;
}
