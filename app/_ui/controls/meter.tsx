import clsx from "clsx";
import type { ReactNode } from "react";

/** A bar filled to a share from 0 to 1. It only pictures a number, which must stand beside it. */
export function Meter({ share, fill }: { share: number; fill: string }): ReactNode {
  return (
    <span aria-hidden className="block h-2.5 min-w-0 flex-1 overflow-hidden rounded-full bg-well">
      <span className={clsx("block h-full", fill)} style={{ width: `${share * 100}%` }} />
    </span>
  );
}
