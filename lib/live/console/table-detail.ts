import { flowsOf, type Flow } from "@/lib/analysis/measures/help-and-harm";
import type { Reader } from "@/lib/analysis/measures/known";
import { handoverNotes } from "@/lib/analysis/table/handovers";
import { paperNoteOf } from "@/lib/engine/optional/paper";
import type { TableRecord } from "@/lib/engine/report/report";
import type { Interaction, Deals, Poll } from "@/lib/engine/report/relationships";
import { chartNames, namelessRecordOf, recordOf } from "@/lib/tables/records";
import type { Table } from "@/lib/tables/table";
import { perSequence } from "./per-sequence";
import { insightOf, knownAt, type FlaggedMoment, type StandingCoalition } from "./table-insight";

export interface TableDetail {
  /** The table's id. */
  id: string;
  coalitions: StandingCoalition[];
  moments: FlaggedMoment[];
  flows: Flow[];
  /** The latest acts of help and harm, each with its place among those that the reader knows. */
  latest: (Pick<Interaction, "from" | "to" | "effect"> & { place: number })[];
  polls: Poll[];
  /** Null in a game that has none. */
  deals: Deals | null;
  /** What is recorded, at a table that plays with the box. */
  paperNote: string | null;
  /** One per seat, with everyone who has held it. */
  names: string[];
  /** Who held a seat when, for each that changed hands. */
  handovers: string[];
}

function dealings(
  { game: { report } }: Table,
  record: TableRecord,
  reader: Reader,
): Pick<TableDetail, "polls" | "deals"> {
  return { polls: report.polls(record, reader), deals: report.deals?.(record, reader) ?? null };
}

const bySeat = perSequence((table, reader): Omit<TableDetail, "names" | "handovers"> => {
  const known = knownAt(table, reader);
  const { coalitions, moments } = insightOf(table, reader);
  const interactions = known.interactions.filter(({ effect }) => effect !== "none");
  const record = namelessRecordOf(table);
  const lastTurn = interactions.at(-1)?.when.turn;
  return {
    id: table.id,
    coalitions,
    moments,
    flows: flowsOf(known),
    latest: interactions.flatMap(({ from, to, effect, when }, place) =>
      when.turn === lastTurn ? [{ from, to, effect, place }] : [],
    ),
    ...dealings(table, record, reader),
    paperNote: paperNoteOf(table.game, record),
  };
});

/** Names can change with no new entry, so whatever holds them is made afresh. */
export function detailOf(
  table: Table,
  reader: Reader,
  nameOf: (personId: string) => string,
): TableDetail {
  const detail = {
    ...bySeat(table, reader),
    names: chartNames(table, nameOf),
    handovers: handoverNotes(table, nameOf),
  };
  if (table.occupancy.lineup === 0) return detail;
  return { ...detail, ...dealings(table, recordOf(table, nameOf), reader) };
}
