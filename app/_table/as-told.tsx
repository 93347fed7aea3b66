import type { ReactNode } from "react";
import { PhraseText } from "@/app/_ui/table/seats";
import type { Phrase } from "@/lib/engine/phrase";
import { useTable } from "@/app/_games/screens";
import { linesIn } from "@/app/_ui/table/journal-parts";
import type { LineItem } from "@/lib/tables/journal";
import type { Lineup } from "@/lib/tables/seats/occupancy";

/** The opening words of a line of History, with the names that it has there. */
export function AsTold({ phrase }: { phrase: Phrase }): ReactNode {
  const lineup = useLineups(({ text }) => text.startsWith(phrase)).at(-1);
  return <PhraseText phrase={phrase} lineup={lineup} />;
}

/** Who sat where at each such line of History, so that a board names the past as History does. */
export function useLineups(fits: (line: LineItem) => boolean): Lineup[] {
  return linesIn(useTable().journal)
    .filter(fits)
    .map(({ lineup }) => lineup);
}
