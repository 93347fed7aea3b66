"use client";

import clsx from "clsx";
import { Bot, WifiOff } from "lucide-react";
import { createContext, use, type ReactNode } from "react";
import { SeatMarker } from "@/lib/charts/screen/shapes";
import { isolated, NO_TEXT, phraseParts, type Phrase, type PhrasePart } from "@/lib/engine/phrase";
import { atSeat, type Seat } from "@/lib/engine/seat";
import type { SeatChange, OccupantView } from "@/lib/live/screens";
import { FittedName } from "./fitted-name";
import type { Lineup } from "@/lib/tables/seats/occupancy";

export interface TableNames {
  occupants: OccupantView[];
  seatChanges?: SeatChange[];
  /** The reader's own seat, which sentences call "you". */
  me: Seat | null;
  /** The typed texts that sentences quote. */
  userTexts: Record<string, string>;
}

export const TableNamesContext = createContext<TableNames>({
  occupants: [],
  me: null,
  userTexts: {},
});

/** With a lineup, it gives the names as they were at that time. */
export function useTableNames(lineup?: Lineup): TableNames {
  return namesIn(use(TableNamesContext), lineup);
}

/** Those who sat at the table in an earlier lineup. The reader is "you" only if they were there. */
export function namesIn(names: TableNames, lineup: Lineup | undefined): TableNames {
  const since = lineup === undefined ? [] : (names.seatChanges?.slice(lineup) ?? []);
  if (since.length === 0) return names;
  const occupants = names.occupants.map(
    (occupant, index) => since.find(({ seat }) => seat === index + 1)?.former ?? occupant,
  );
  const wasMe = (seat: Seat): boolean => {
    const { bot, player } = atSeat(occupants, seat);
    return !bot && player === atSeat(names.occupants, seat).player;
  };
  return {
    occupants,
    userTexts: names.userTexts,
    me: names.me !== null && wasMe(names.me) ? names.me : null,
  };
}

/** A seat's marker and name, cut short to fit, with a sign if it is a bot or has gone. */
export function SeatName({
  seat,
  lineup,
  className,
}: {
  seat: Seat;
  lineup?: Lineup;
  className?: string;
}): ReactNode {
  const { occupants } = useTableNames(lineup);
  const { name, bot, away } = atSeat(occupants, seat);
  return (
    <span className={clsx("inline-flex max-w-full min-w-0 items-center gap-1.5", className)}>
      <SeatMarker seat={seat} />
      <FittedName name={name} among={occupants.map((each) => each.name)} />
      {bot && <Bot role="img" aria-label="bot" className="size-[1em] shrink-0 text-soft" />}
      {away && <WifiOff role="img" aria-label="away" className="size-[1em] shrink-0 text-bad" />}
    </span>
  );
}

/** Follows the name of the reader's own seat. */
export function YouMark({ seat }: { seat: Seat }): ReactNode {
  return useTableNames().me === seat && <span className="text-xs font-normal text-soft">you</span>;
}

function wordsOf(parts: PhrasePart[], { occupants, me, userTexts }: TableNames): string[] {
  return parts.map((part, index) => {
    if (typeof part === "string") return part;
    if ("label" in part) return userTexts[part.label] ?? NO_TEXT;
    if (part.seat !== me)
      return (
        isolated(part.name ?? atSeat(occupants, part.seat).name) + (part.possessive ? "’s" : "")
      );
    const before = parts[index - 1] ?? ". ";
    const opensSentence = typeof before === "string" && /[.?!] $/.test(before);
    return (opensSentence ? "You" : "you") + (part.possessive ? "r" : "");
  });
}

/** A phrase as plain text, for a title, a label or a screen reader. */
export function plainText(phrase: Phrase, names: TableNames): string {
  return wordsOf(phraseParts(phrase), names).join("");
}

/** A sentence about the past needs its `lineup`, so that it names whoever acted then. */
export function PhraseText({ phrase, lineup }: { phrase: Phrase; lineup?: Lineup }): ReactNode {
  const parts = phraseParts(phrase);
  const words = wordsOf(parts, useTableNames(lineup));
  // The key replaces the whole sentence at once, so that it is translated and read out as one.
  return (
    <span key={phrase}>
      {parts.map((part, index) =>
        typeof part === "string" || "label" in part ? (
          words[index]
        ) : (
          <span key={index} className="font-semibold">
            <span className="whitespace-nowrap">
              <SeatMarker seat={part.seat} className="size-[0.7em]" />
              {"\u202f"}
            </span>
            <bdi>{words[index]}</bdi>
          </span>
        ),
      )}
    </span>
  );
}

/** Gives all that is inside it the names of an earlier lineup. */
export function NamesThen(props: { lineup?: Lineup; children: ReactNode }): ReactNode {
  return (
    <TableNamesContext value={useTableNames(props.lineup)}>{props.children}</TableNamesContext>
  );
}
