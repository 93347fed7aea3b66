import type { ReactNode } from "react";
import { PhraseText } from "@/app/_ui/table/seats";
import type { Phrase } from "@/lib/engine/phrase";
import { useLineups } from "./use-lineups";

/** The opening words of a line of History, with the names that it has there. */
export function AsTold({ phrase }: { phrase: Phrase }): ReactNode {
  const lineup = useLineups(({ text }) => text.startsWith(phrase)).at(-1);
  return <PhraseText phrase={phrase} lineup={lineup} />;
}
