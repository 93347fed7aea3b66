import Link from "next/link";
import { createContext, use, type ReactNode } from "react";
import type { Cue } from "../description";

/** The address of a cue in the replay, where the charts inside are of one table. */
export const ReplayContext = createContext<((cue: Cue) => string) | null>(null);

interface CueLinkProps {
  cue: Cue | undefined;
  label?: string;
  className?: string;
  children?: ReactNode;
}

/** Makes its children open the replay, if there is a moment to open. */
export function CueLink({ cue, label, className, children }: CueLinkProps): ReactNode {
  const addressOf = use(ReplayContext);
  if (!cue || !addressOf) return children;
  return (
    <Link href={addressOf(cue)} prefetch={false} aria-label={label} className={className}>
      {children}
    </Link>
  );
}
