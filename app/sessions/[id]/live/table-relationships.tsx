"use client";

// The foot of a table's card: who is with whom, and what has just happened.

import clsx from "clsx";
import { Handshake, Lock, ScanEye, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { PhraseText } from "@/app/_ui/table/seats";
import { useServerNow } from "@/app/_ui/time/server-clock";
import { who, whoAll } from "@/lib/engine/phrase";
import type { WatchedTable } from "@/lib/live/console/console-screen";
import type { FlaggedMoment } from "@/lib/live/console/table-insight";

/** How long a moment stays on its table's card. */
const FRESH_MS = 60_000;

/** When more seats than this are awaited, they are not named. */
const MOST_AWAITED = 3;

/** A small card has two lines for both, and a larger one a third. */
export function CardFoot({ table, large }: { table: WatchedTable; large: boolean }): ReactNode {
  return (
    <div className="mt-[0.15em] flex h-[2.4em] shrink-0 flex-col text-[max(0.82em,11.5px)] leading-[1.2] in-data-few:h-auto in-data-few:gap-px">
      <Coalitions coalitions={table.coalitions} most={large ? 2 : 1} />
      <Latest {...table} />
    </div>
  );
}

function Coalitions({
  coalitions,
  most,
}: Pick<WatchedTable, "coalitions"> & { most: number }): ReactNode {
  const more = coalitions.length - most;
  return (
    <ul aria-label="Coalitions" className="flex shrink-0 gap-x-3 in-data-few:h-[1.2em]">
      {coalitions.slice(0, most).map(({ kind, secret, members }, index) => (
        <li
          key={index}
          className="relative flex min-w-0 items-center gap-1 [&>svg]:size-[1em] [&>svg]:shrink-0"
        >
          {secret ? (
            <Lock aria-label="secret" />
          ) : kind === "declared" ? (
            <Handshake className="text-good" />
          ) : (
            <ScanEye className="text-soft" />
          )}
          <span className="truncate">
            <span
              className={clsx(
                kind === "declared" ? "font-medium text-good" : "text-soft",
                Math.min(most, coalitions.length) > 1 && "sr-only",
              )}
            >
              {kind === "declared" ? "Allies: " : "Seem allied: "}
            </span>
            <PhraseText phrase={members.map(who).join(" + ")} />
          </span>
          {more > 0 && index === most - 1 && (
            <span className="ml-auto shrink-0 text-soft">{`+${more}`}</span>
          )}
        </li>
      ))}
    </ul>
  );
}

export function isBreach({ kind }: FlaggedMoment): boolean {
  return kind === "broken-promise" || kind === "betrayal";
}

/**
 * Two lines that show a newly broken promise in full, or else what the table is doing under any
 * other recent moment.
 */
function Latest({ moments, doing, status, awaited, setBackMs }: WatchedTable): ReactNode {
  const now = useServerNow() + setBackMs;
  const fresh = status === "playing" ? moments.filter(({ at }) => now - at < FRESH_MS) : [];
  const [breach, moment] = [fresh.findLast(isBreach), fresh.at(-1)];
  const box =
    "-mx-1 min-h-0 flex-1 overflow-hidden rounded px-1 in-data-few:h-[2.4em] in-data-few:flex-none in-data-few:content-center";
  if (breach) {
    return (
      <p className={clsx(box, "line-clamp-2 bg-bad/12")}>
        <span className="float-right pl-1 text-soft tabular-nums">{`${Math.max(0, Math.floor((now - breach.at) / 1000))} s ago`}</span>
        <strong className="text-bad">{`${breach.title}. `}</strong>
        <PhraseText phrase={breach.text} lineup={breach.lineup} />
      </p>
    );
  }
  const unnamed = awaited.filter((seat) => !doing.includes(`{${seat}`));
  const waitsFor = !moment && unnamed.length > 0 && unnamed.length <= MOST_AWAITED;
  return (
    <div className={clsx(box, "bg-paper")}>
      {moment && (
        <p className="truncate">
          <Sparkles className="mr-1 inline size-[1em] text-accent" />
          <strong className="text-accent">{`${moment.title}. `}</strong>
          <PhraseText phrase={moment.text} lineup={moment.lineup} />
        </p>
      )}
      <p className={moment || waitsFor ? "truncate" : "line-clamp-2"}>
        <PhraseText phrase={doing} />
      </p>
      {waitsFor && (
        <p className="truncate text-soft">
          <PhraseText phrase={`Waiting for ${whoAll(unnamed)}`} />
        </p>
      )}
    </div>
  );
}
