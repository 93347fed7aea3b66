// What the console is sent of the one table whose page is open.

import { flowsOf, type Flow } from "@/lib/debrief/measures/help-and-harm";
import type { Deed, Deals, Poll } from "@/lib/engine/ties";
import { namelessRecordOf } from "@/lib/tables/records";
import { perSequence } from "./per-sequence";
import { insightOf, knownAt, type FlaggedMoment, type StandingCoalition } from "./table-insight";

export interface TableDetail {
  /** The table's id. */
  id: string;
  coalitions: StandingCoalition[];
  moments: FlaggedMoment[];
  flows: Flow[];
  /** The latest acts of help and harm, each with its place among those that the reader knows. */
  latest: (Pick<Deed, "from" | "to" | "effect"> & { place: number })[];
  polls: Poll[];
  /** Null in a game that has none. */
  deals: Deals | null;
}

export const detailOf = perSequence((table, reader): TableDetail => {
  const { report } = table.game;
  const record = namelessRecordOf(table);
  const known = knownAt(table, reader);
  const { coalitions, moments } = insightOf(table, reader);
  const deeds = known.deeds.filter(({ effect }) => effect !== "none");
  const lastTurn = deeds.at(-1)?.when.turn;
  return {
    id: table.id,
    coalitions,
    moments,
    flows: flowsOf(known),
    latest: deeds.flatMap(({ from, to, effect, when }, place) =>
      when.turn === lastTurn ? [{ from, to, effect, place }] : [],
    ),
    polls: report.polls(record, reader),
    deals: report.deals?.(record, reader) ?? null,
  };
});
