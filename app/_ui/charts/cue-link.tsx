import Link from "next/link";
import { createContext, use, type ReactNode } from "react";
import type { Box } from "@/lib/charts/layout/shape";
import type { Cue } from "@/lib/engine/report/chart";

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

/** A clear patch over a mark in an SVG. It tells the mark's value, and opens its moment. */
export function Spot({ box, label, cue }: { box: Box; label: string; cue?: Cue }): ReactNode {
  const { left, top, right, bottom } = box;
  return (
    <CueLink cue={cue} label={label}>
      <rect
        x={left}
        y={top}
        width={right - left}
        height={bottom - top}
        className="fill-transparent hover:fill-ink/15"
      >
        <title>{label}</title>
      </rect>
    </CueLink>
  );
}
