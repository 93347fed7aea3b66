// The slides of one table.

import { feltCharts } from "@/lib/analysis/survey/felt";
import { bookmarkMarks, stepName } from "@/lib/analysis/table/bookmarks";
import { tableStory } from "@/lib/analysis/table/table-story";
import type { Chart } from "@/lib/charts/kinds";
import { markWords } from "@/lib/charts/layout/marks";
import { renderPhrase } from "@/lib/charts/layout/shape";
import type { Game } from "@/lib/engine/game";
import { paperNoteOf } from "@/lib/engine/optional/paper";
import { sentences } from "@/lib/engine/report/findings/sample";
import { secretsAreOut } from "@/lib/engine/reveal";
import { STOPPED_EARLY, type TurningPoint } from "@/lib/engine/report/report";
import { chartSlide, type FramedChart } from "./chart-slide";
import { joined } from "./frame";
import type { ShownTable } from "./shown-table";
import type { DeckSlide, Slide } from "./slide";

const MOMENTS_NOTED = 8;
export const MOST_NUMBERED = 4;

export const repaintable = (framed: FramedChart): Slide => ({
  ...chartSlide(framed),
  source: { kind: "chart", ...framed },
});

export function framedChart(game: Game, table: ShownTable, chart: Chart): FramedChart {
  const { record, theme, names, number, status, handovers = [] } = table;
  const headline = chart.headline ? renderPhrase(theme, chart.headline) : null;
  const framing = {
    caption: joined(
      headline ? chart.title : game.about.title,
      table.group,
      record.paper && "paper cards, as recorded",
      status === "playing" && "still playing",
      status === "stopped" && STOPPED_EARLY.toLowerCase(),
      table.simulated && "simulated",
    ),
    title: `Table ${number}: ${headline ?? chart.title}`,
    summary: renderPhrase(theme, chart.summary),
    question: chart.question,
    footnote: sentences(paperNoteOf(game, record), ...handovers),
    notes: {
      ask: `${chart.question} Hear one player on what they meant, and then another on what they saw.`,
      answers: ["“I had no choice.”", "From across the table: “It did not look like that to us.”"],
      point: "People act on how a move looked to them, and not on what was meant by it.",
      caution: "This slide names people. Discuss the move, and not the person’s character.",
    },
  };
  return { chart, names, framing };
}

/** Notes may be projected by mistake, so they give away no secret of a game in play. */
function momentsOf(game: Game, { record, theme, bookmarks = [] }: ShownTable): string[] {
  const kept = bookmarks.filter(({ secret }) => secretsAreOut(game, record) || !secret);
  const moments = game.report.moments(record).filter(({ secret }) => !secret);
  return [
    ...bookmarkMarks(game, record, kept).map((mark) => markWords(theme, mark)),
    ...moments
      .slice(-MOMENTS_NOTED)
      .map(({ when, text }) => `${stepName(game)} ${when.turn}: ${renderPhrase(theme, text)}`),
  ];
}

/** The instructor's bookmarks come before the game's turning points. Their notes stay off the slide. */
export function keyMoments(game: Game, { record, bookmarks = [] }: ShownTable): TurningPoint[] {
  const open = bookmarks.filter(({ secret }) => !secret);
  return [
    ...bookmarkMarks(game, record, open).map((mark) => ({
      ...mark,
      note: undefined,
      gist: mark.text,
    })),
    ...(game.report.turningPoints?.(record) ?? []),
  ];
}

/** The table's chief chart, with up to `most` moments numbered on it and told in full in the notes. */
export function framedChief(
  game: Game,
  table: ShownTable,
  chief: Chart,
  most: number,
): FramedChart {
  const { theme } = table;
  const marks = keyMoments(game, table)
    .slice(0, most)
    .sort((a, b) => a.step - b.step);
  const framed = framedChart(game, table, { ...chief, marks });
  const { summary, notes } = framed.framing;
  const numbered = marks.map(({ gist }) => renderPhrase(theme, gist));
  const more = [
    ...marks.map((mark, index) => `${index + 1}. ${markWords(theme, mark)}`),
    ...momentsOf(game, table),
  ];
  const key = numbered.length > 0 ? { numbered, summary: undefined } : { summary };
  return { ...framed, framing: { ...framed.framing, ...key, notes: { ...notes, more } } };
}

/** All of a table's charts. The default deck has none of them, and a presenter may tick any. */
export function tableSlides(game: Game, table: ShownTable): DeckSlide[] {
  const { record, number } = table;
  const own = game.report.slide?.(record);
  const charts = [
    ...(own ? [own] : []),
    ...tableStory(game, record, []).charts,
    ...feltCharts(game, table),
  ];
  return charts.map((chart, index) => ({
    ...repaintable(
      index === 0
        ? framedChief(game, table, chart, MOST_NUMBERED)
        : framedChart(game, table, chart),
    ),
    id: `table-${number}-${chart.id}`,
    section: `Table ${number}`,
    inDeck: false,
  }));
}
