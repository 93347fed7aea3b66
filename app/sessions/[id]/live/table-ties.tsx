"use client";

// The foot of a table's card: who is with whom, and what has just happened.

import clsx from "clsx";
import { Handshake, Lock, ScanEye, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { PhraseText, plainText, useCast } from "@/app/_ui/seats";
import { useServerNow } from "@/app/_ui/server-clock";
import { who } from "@/lib/engine/phrase";
import type { WatchedTable } from "@/lib/live/console-screen";

/** How long a moment stays on its table's card. */
const FRESH_MS = 60_000;

export function Coalitions({ coalitions }: Pick<WatchedTable, "coalitions">): ReactNode {
  const cast = useCast();
  if (coalitions.length === 0) return <p className="text-soft">No alliances</p>;
  const shown = coalitions.map(({ kind, secret, members }) => ({
    declared: kind === "declared",
    secret,
    label: kind === "declared" ? "Allies" : "Seem allied",
    names: members.map(who).join(" + "),
  }));
  return (
    <ul
      aria-label="Coalitions"
      title={shown.map(({ label, names }) => `${label}: ${plainText(names, cast)}`).join("\n")}
      className="flex items-center gap-1"
    >
      {shown.slice(0, 2).map(({ declared, secret, label, names }, index) => (
        <li
          key={index}
          className={clsx(
            "flex min-w-0 animate-pop items-center gap-1 rounded border px-1 [&>svg]:size-[1em] [&>svg]:shrink-0",
            declared ? "border-transparent bg-good/12" : "border-dashed border-soft/70",
          )}
        >
          {secret ? (
            <Lock aria-label="secret" />
          ) : declared ? (
            <Handshake className="text-good" />
          ) : (
            <ScanEye />
          )}
          <span className="truncate">
            <span className={clsx(shown.length > 1 && "sr-only")}>{`${label}: `}</span>
            <PhraseText phrase={names} />
          </span>
        </li>
      ))}
      {shown.length > 2 && <li className="shrink-0 text-soft">{`+${shown.length - 2}`}</li>}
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
    <p className={clsx("line-clamp-2 h-[2.5em] rounded", moment && "-mx-1 bg-power/12 px-1")}>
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
