"use client";

// The foot of a table's card: who is with whom, and what has just happened.

import clsx from "clsx";
import { Handshake, Lock, ScanEye, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { PhraseText } from "@/app/_ui/seats";
import { useServerNow } from "@/app/_ui/server-clock";
import { who } from "@/lib/engine/phrase";
import type { WatchedTable } from "@/lib/live/console-screen";

/** How long a moment stays on its table's card. */
const FRESH_MS = 60_000;

const COALITIONS_SHOWN = 2;

export function Coalitions({ coalitions }: Pick<WatchedTable, "coalitions">): ReactNode {
  const more = coalitions.length - COALITIONS_SHOWN;
  return (
    <ul aria-label="Coalitions" className="flex flex-col gap-px">
      {coalitions.slice(0, COALITIONS_SHOWN).map(({ kind, secret, members }, index) => (
        <li key={index} className="flex items-center gap-1 [&>svg]:size-[1em] [&>svg]:shrink-0">
          {secret ? (
            <Lock aria-label="secret" />
          ) : kind === "declared" ? (
            <Handshake className="text-good" />
          ) : (
            <ScanEye className="text-soft" />
          )}
          <span className="truncate">
            <span className={kind === "declared" ? "font-medium text-good" : "text-soft"}>
              {kind === "declared" ? "Allies: " : "Seem allied: "}
            </span>
            <PhraseText phrase={members.map(who).join(" + ")} />
          </span>
          {more > 0 && index === COALITIONS_SHOWN - 1 && (
            <span className="ml-auto shrink-0 text-soft">{`+${more}`}</span>
          )}
        </li>
      ))}
    </ul>
  );
}

/** A fresh moment, or else what the table is doing. */
export function Latest({
  latestMoment,
  doing,
  status,
}: Pick<WatchedTable, "latestMoment" | "doing" | "status">): ReactNode {
  const now = useServerNow();
  const moment =
    status === "playing" && latestMoment && now - latestMoment.at < FRESH_MS ? latestMoment : null;
  return (
    <p
      className={clsx(
        "-mx-1 line-clamp-2 h-[2.4em] rounded px-1",
        moment ? "bg-power/12" : "bg-paper",
      )}
    >
      {moment && (
        <strong className="text-power">
          <Sparkles className="mr-1 inline size-[1em]" />
          {`${moment.title}. `}
        </strong>
      )}
      <PhraseText phrase={moment?.text ?? doing} />
    </p>
  );
}
