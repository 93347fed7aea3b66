import { useTable } from "@/app/_games/screens";
import { useTableNames } from "@/app/_ui/table/seats";
import { linesIn } from "@/app/_ui/table/journal-parts";
import { isMadeLine } from "@/lib/games/promotion/wording/promises";
import type { Promotion } from "@/lib/games/promotion/types";
import type { PromiseView } from "@/lib/games/promotion/view";
import type { Lineup } from "@/lib/tables/seats/occupancy";

export interface KnownPromise extends PromiseView {
  /** Who sat where when it was made. */
  lineup: Lineup | undefined;
  /** Free words are judged by the person who was given them. */
  awaitsMark: boolean;
}

/** The promises that this seat knows of. A promise binds a seat, but it was a person who made it. */
export function usePromises(): KnownPromise[] {
  const { view, seat, journal, status } = useTable<Promotion>();
  const { userTexts } = useTableNames();
  // Promises are numbered from 1, and the whole table is told of each.
  const made = view.promises.length > 0 ? linesIn(journal).filter(isMadeLine) : [];
  return view.promises.map((promise) => {
    const { id, to, terms } = promise;
    const readable = to === seat && terms?.kind === "words" && terms.label in userTexts;
    return {
      ...promise,
      status: promise.status === "open" && status === "stopped" ? "untested" : promise.status,
      lineup: made[id - 1]?.lineup,
      awaitsMark: readable && promise.status === "open" && status === "playing",
    };
  });
}
