"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import type { Deadline } from "@/lib/live/screens";
import { useServerNow } from "./server-clock";

const URGENT_MS = 5000;

export function useMsLeft(deadline: Deadline): number {
  const now = useServerNow();
  return Math.max(0, "endsAt" in deadline ? deadline.endsAt - now : deadline.leftMs);
}

export function minutesAndSeconds(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function TimeLeft({ deadline }: { deadline: Deadline }): ReactNode {
  return <span className="tabular-nums">{minutesAndSeconds(useMsLeft(deadline))}</span>;
}

/** A ring that empties, beside the time left. It turns red near the end, unless it is `calm`. */
export function Countdown({ deadline, calm }: { deadline: Deadline; calm?: boolean }): ReactNode {
  const left = useMsLeft(deadline);
  return (
    <span
      role="timer"
      className={clsx(
        "inline-flex shrink-0 items-center gap-1.5 text-sm font-semibold tabular-nums",
        left <= URGENT_MS && !calm && "text-bad",
      )}
    >
      <svg
        viewBox="0 0 20 20"
        aria-hidden
        className="size-5 -rotate-90 fill-none stroke-current stroke-3"
      >
        <circle cx="10" cy="10" r="8" opacity="0.2" />
        <circle cx="10" cy="10" r="8" pathLength="1" strokeDasharray={`${left / deadline.ms} 1`} />
      </svg>
      <span>{minutesAndSeconds(left)}</span>
    </span>
  );
}
