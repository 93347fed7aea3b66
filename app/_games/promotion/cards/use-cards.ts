import { useTable } from "@/app/_games/screens";
import type { Cards } from "@/lib/games/promotion/scenario";
import type { Promotion } from "@/lib/games/promotion/types";

/** This table's own deck. */
export const useCards = (): Cards => useTable<Promotion>().content;
