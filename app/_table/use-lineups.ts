import { useTable } from "@/app/_games/screens";
import type { LineItem } from "@/lib/tables/journal";
import type { Lineup } from "@/lib/tables/seats/occupancy";

/** Who sat where at each such line of History, so that a board names the past as History does. */
export function useLineups(fits: (line: LineItem) => boolean): Lineup[] {
  return useTable().journal.flatMap((item) =>
    item.kind === "line" && fits(item) ? item.lineup : [],
  );
}
