// What a student has beside them as they write a reflection: their own line, and where it turned.

import type { Mark } from "@/lib/charts/description";
import type { TimelineChart } from "@/lib/charts/timeline/chart";
import type { TableRecord } from "@/lib/engine/report/report";
import type { Game } from "@/lib/engine/game";
import { chartNames, recordOf } from "@/lib/tables/records";
import { knownTo } from "../measures/known";
import { momentsOf } from "../measures/moments";
import { stepName } from "../table/bookmarks";
import type { Recipient } from "./recipient";
import { describeReport, speller } from "./report";

const MOST_POINTS = 5;

/** It has no ratings, so it needs no release. */
export interface LookBack {
  table: string;
  title: string;
  story: string[];
  line: TimelineChart | null;
  /** In the order that the chart numbers them. */
  turningPoints: { when: string; text: string }[];
  prompts: string[];
}

/** A game that names none has its moments instead, of those that the whole table saw. */
function turningPointsOf(game: Game, record: TableRecord): Mark[] {
  const named = game.report.turningPoints?.(record) ?? [];
  if (named.length > 0) return named;
  const moments = momentsOf(knownTo("public", game, record)).map(({ when, text }) => ({
    step: when.turn,
    text,
  }));
  const lines = moments.length > 0 ? moments : (game.report.story?.(record) ?? []);
  return lines.slice(-MOST_POINTS).map(({ step, text }) => ({
    kind: "turning-point",
    step,
    when: `${stepName(game)} ${step}`,
    text,
  }));
}

export function lookBack({ session, activity, table, player }: Recipient): LookBack {
  const report = describeReport(session, table, player, null, activity.tables);
  const spell = speller(table, chartNames(table, session.nameOf));
  const marks =
    report.turningPoints.length > 0
      ? report.turningPoints
      : turningPointsOf(table.game, recordOf(table, session.nameOf));
  return {
    table: table.id,
    title: report.title,
    story: [...report.story, ...report.details],
    line: report.line && { ...report.line, marks },
    turningPoints: marks.map(({ when, text }) => ({ when, text: spell(text) })),
    prompts: report.prompts,
  };
}
