// The slides of one table.

import type { Chart } from "@/lib/charts/kinds";
import type { Game } from "@/lib/engine/game";
import { STOPPED_EARLY } from "@/lib/engine/report/report";
import { markWords } from "@/lib/charts/layout/marks";
import { renderPhrase } from "@/lib/charts/layout/shape";
import { bookmarkMarks, stepName } from "@/lib/analysis/table/bookmarks";
import { chartSlide } from "./chart-slide";
import { joined, type Framing } from "./frame";
import type { ShownTable } from "./shown-table";
import type { DeckSlide } from "./slide";

const MOMENTS_NOTED = 8;

export function tableSlide(
  game: Game,
  table: ShownTable,
  chart: Chart,
  extras: Pick<Framing, "notes" | "numbered"> = { notes: [] },
): DeckSlide {
  const { theme, number, status, handovers = [] } = table;
  const headline = chart.headline ? renderPhrase(theme, chart.headline) : null;
  const caption = joined(
    game.about.title,
    headline && chart.title,
    table.group,
    status === "playing" && "still playing",
    status === "stopped" && STOPPED_EARLY.toLowerCase(),
    table.simulated && "simulated",
  );
  const title = `Table ${number}: ${headline ?? chart.title}`;
  return {
    ...chartSlide(chart, theme, { caption, title, footnote: handovers.join(" "), ...extras }),
    id: `table-${number}-${chart.id}`,
    section: `Table ${number}`,
  };
}

/** Notes may be projected by mistake, so they give away no secret of a game in play. */
function storyOf(game: Game, { record, theme, status, bookmarks = [] }: ShownTable): string[] {
  const kept = bookmarks.filter(({ secret }) => status !== "playing" || !secret);
  const moments = game.report.moments(record).filter(({ secret }) => !secret);
  return [
    ...bookmarkMarks(game, record, kept).map((mark) => markWords(theme, mark)),
    ...moments
      .slice(-MOMENTS_NOTED)
      .map(({ when, text }) => `${stepName(game)} ${when.turn}: ${renderPhrase(theme, text)}`),
  ];
}

/** The table's chief chart. Its turning points are numbered on it, and told in full in the notes. */
export function chiefSlide(game: Game, table: ShownTable, chief: Chart): DeckSlide {
  const chart = game.report.slide?.(table.record) ?? chief;
  const marks = game.report.turningPoints?.(table.record) ?? [];
  const numbered = marks.map(({ gist }) => renderPhrase(table.theme, gist));
  const notes = [
    ...marks.map((mark, index) => `Turning point ${index + 1}. ${markWords(table.theme, mark)}`),
    ...storyOf(game, table),
  ];
  return tableSlide(game, table, { ...chart, marks }, { notes, numbered });
}
