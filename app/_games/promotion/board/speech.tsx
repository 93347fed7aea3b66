// A bot's latest line stays in sight for a while. History keeps them all, and reads them out.

import clsx from "clsx";
import { useEffect, useState, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { PhraseText } from "@/app/_ui/table/seats";
import { linesIn } from "@/app/_ui/table/journal-parts";
import { who } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";

const SHOWN_MS = 10_000;

interface SpeechProps {
  /** Without one, it shows whoever spoke last, by name. */
  seat?: Seat;
  className?: string;
}

export function Speech({ seat, className }: SpeechProps): ReactNode {
  const lines = linesIn(useTable().journal);
  // What was said before the page was opened is not news.
  const [over, setOver] = useState(lines.length - 1);
  const latest = lines.findLastIndex(
    ({ said }) => said && (seat === undefined || said.by === seat),
  );
  useEffect(() => {
    const showing = setTimeout(() => setOver(latest), SHOWN_MS);
    return () => clearTimeout(showing);
  }, [latest]);

  const line = lines[latest];
  if (latest <= over || !line?.said) return null;
  const { by, to, words } = line.said;
  return (
    <p
      key={latest}
      aria-hidden
      data-speech
      className={clsx(
        "pointer-events-none z-20 animate-rise rounded-xl border border-ink/50 bg-card px-2.5 py-1 text-xs leading-4 shadow-lifted",
        className,
      )}
    >
      <span className="text-soft">
        <PhraseText
          lineup={line.lineup}
          phrase={seat === undefined ? `${who(by)} to ${who(to)}: ` : `To ${who(to)}: `}
        />
      </span>
      <span className="font-medium">
        “<PhraseText phrase={words} lineup={line.lineup} />”
      </span>
    </p>
  );
}
