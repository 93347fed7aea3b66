// All that the debrief shows of one table: the game's own charts, and what every game has.

import type { Chart } from "@/lib/charts/kinds";
import type { Game } from "@/lib/engine/game";
import type { TableRecord } from "@/lib/engine/report/report";
import type { Deals, Poll } from "@/lib/engine/report/relationships";
import { secretsAreOut } from "@/lib/engine/reveal";
import type { Bookmark } from "@/lib/tables/bookmark";
import { flowsOf, type Flow } from "../measures/help-and-harm";
import { knownTo } from "../measures/known";
import { bookmarkMarks, stepName } from "./bookmarks";
import { coalitionsChart } from "./coalitions-chart";
import { helpAndHarmChart } from "./help-and-harm-chart";

export interface TableRelationships {
  flows: Flow[];
  polls: Poll[];
  /** Null for a game that has none. */
  deals: Deals | null;
}

export interface TableStory {
  charts: Chart[];
  relationships: TableRelationships;
}

/** The console may be mirrored, so until the game is over this holds only what the table knows. */
export function tableStory(
  game: Game,
  record: TableRecord,
  bookmarks: readonly Bookmark[],
): TableStory {
  const { report } = game;
  const over = secretsAreOut(game, record);
  const reader = over ? "instructor" : "public";
  const known = knownTo(reader, game, record);
  const flows = flowsOf(known);
  const coalitions = coalitionsChart(known, stepName(game));
  const [chief, ...rest] = report.charts(record);
  const shown = bookmarks.filter(({ secret }) => over || !secret);
  const marks = [...(report.turningPoints?.(record) ?? []), ...bookmarkMarks(game, record, shown)];
  return {
    charts: [
      ...(chief ? [{ ...chief, marks: marks.sort((a, b) => a.step - b.step) }] : []),
      ...rest,
      ...(flows.length > 0 ? [helpAndHarmChart(record, known, flows)] : []),
      ...(coalitions ? [coalitions] : []),
    ],
    relationships: {
      flows,
      polls: report.polls(record, reader).filter(({ result }) => result !== null),
      deals: report.deals?.(record, reader) ?? null,
    },
  };
}
