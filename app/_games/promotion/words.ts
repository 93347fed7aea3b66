import { createContext, use } from "react";
import { TableContext, type TableHandle } from "@/app/_games/screens";
import type { Words } from "@/lib/games/promotion/card";
import type { Cards } from "@/lib/games/promotion/scenario";
import type { Promotion } from "@/lib/games/promotion/types";

/** For a screen that is not at a student's table, such as the console. */
export const WordsContext = createContext<Words | null>(null);

/** For cards that are drawn away from any table, as in the editor. */
export const CardsContext = createContext<Cards | null>(null);

/** What this deck calls Power and Status. */
export function useWords(): Words {
  const words =
    use(WordsContext) ??
    use(CardsContext)?.words ??
    (use(TableContext) as TableHandle<Promotion> | null)?.content.words;
  if (!words) throw new Error("Away from a table, the deck’s words need a WordsContext.");
  return words;
}
