// In the data files, what a paper table did not record is left empty, and is never written as 0.

import { mapValues } from "es-toolkit";
import type { Dataset, Row } from "@/lib/engine/report/report";
import { accountOf, type Table } from "../../report/account";
import { sourcedChanges } from "../../report/sources";
import type { Promotion } from "../../types";
import { turnsAt, whenOf } from "./account";

interface OnPaper {
  /** For the codebook. */
  note: string;
  rows(record: Table, onScreens: Dataset<Promotion>): Row[];
}

/** A file that is not listed has no rows for a paper table. */
const FILES: Record<string, OnPaper> = {
  "plays.csv": {
    note: "A paper table has turn, seat and by, the card if it was recorded, and its target if that seat's counts changed.",
    rows: (record) =>
      accountOf(record).slots.map(({ turn, seat, play, by, at }) => ({
        ...{ turn, seat, by, at },
        card: typeof play !== "string" ? play.card : play === "unrecorded" ? null : play,
        target: typeof play === "string" ? null : play.target,
      })),
  },
  "standings.csv": {
    note: "At a paper table, hidden and cards are empty, and excluded follows from the losses that were recorded.",
    rows: (record, { rows }) => rows(record).map((row) => ({ ...row, hidden: null, cards: null })),
  },
  "points.csv": {
    note: "At a paper table, source is empty unless the card was recorded.",
    rows(record) {
      const sourced = sourcedChanges(record);
      return turnsAt(record).flatMap((each) => {
        const { turn, at } = whenOf(record, each);
        const sources = sourced.filter((change) => change.turn === turn);
        return each.changes.flatMap(({ seat, track, moved: change }, index) =>
          change === 0
            ? []
            : { turn, seat, track, change, source: sources[index]?.source ?? null, at },
        );
      });
    },
  },
  "acts.csv": {
    note: "A paper table has only the attacks and namings that changed another seat's counts.",
    rows: (record, { rows }) => rows(record),
  },
};

const NO_ROWS = "A paper table has no rows here, because these were not recorded.";

export function withPaperRows(dataset: Dataset<Promotion>): Dataset<Promotion> {
  const { file, columns } = dataset;
  const onPaper = FILES[file];
  const blank = mapValues(columns, () => null);
  return {
    ...dataset,
    paperNote: onPaper?.note ?? NO_ROWS,
    rows: (record) =>
      record.paper
        ? (onPaper?.rows(record, dataset) ?? []).map((row) => ({ ...blank, ...row }))
        : dataset.rows(record),
  };
}
