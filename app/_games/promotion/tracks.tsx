import clsx from "clsx";
import { Star, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { signed } from "@/lib/engine/phrase";
import type { Track } from "@/lib/games/promotion/card";
import type { Counts } from "@/lib/games/promotion/standing";
import { useWords } from "./words";

export const TRACK_ICONS = { power: Zap, status: Star };
export const TRACK_COLOURS = { power: "text-power", status: "text-status" };

function TrackIcon({ track }: { track: Track }): ReactNode {
  const Icon = TRACK_ICONS[track];
  return (
    <Icon
      aria-hidden
      className={clsx(
        "inline size-[1em] shrink-0 fill-current align-[-0.125em]",
        TRACK_COLOURS[track],
      )}
    />
  );
}

export function TrackName({ track }: { track: Track }): ReactNode {
  return (
    <span className={clsx("font-semibold whitespace-nowrap", TRACK_COLOURS[track])}>
      <TrackIcon track={track} />
      {"\u202f"}
      {useWords()[track]}
    </span>
  );
}

/** "3 ⚡", which a screen reader hears as "3 Power". */
export function Count({ track, children }: { track: Track; children: ReactNode }): ReactNode {
  return (
    <span className="relative inline-flex items-center gap-[0.15em] font-semibold tabular-nums">
      {children}
      <TrackIcon track={track} />
      <span className="sr-only">{` ${useWords()[track]} `}</span>
    </span>
  );
}

export function BothCounts({ counts }: { counts: Counts | null }): ReactNode {
  return (
    <span className="inline-flex shrink-0 gap-[0.5em]">
      <Count track="power">{counts?.power ?? "?"}</Count>
      <Count track="status">{counts?.status ?? "?"}</Count>
    </span>
  );
}

export function Amount({ amount }: { amount: number }): ReactNode {
  return (
    <span
      className={clsx(
        "font-bold tabular-nums",
        amount > 0 && "text-good",
        amount < 0 && "text-bad",
      )}
    >
      {amount === 0 ? "0" : signed(amount)}
    </span>
  );
}
