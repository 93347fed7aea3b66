// Every table's first chart as a thumbnail.

import type { Box } from "@/lib/charts/layout/shape";
import { framed, pagesOf } from "./frame";
import { KEY_HEIGHT, keyRow } from "./key-row";
import { rangeOf, type ShownTable } from "./shown-table";
import { widthOf, words, type Item, type Slide } from "./slide";
import { matrixView, timelineViews, type ThumbnailView } from "./thumbnails";

const PER_SLIDE = 12;
const GAP = { across: 22, down: 6 };
const HEADING = 28;

function viewsOf(tables: ShownTable[]): ThumbnailView[] {
  const [first] = tables;
  const charts = tables.flatMap(({ chart }) => chart ?? []);
  if (first?.chart?.kind === "timeline") {
    return timelineViews(
      charts.filter((chart) => chart.kind === "timeline"),
      first.chart,
      first.theme,
      tables.some(({ winners }) => winners.length > 0),
    );
  }
  if (first?.chart?.kind === "matrix") {
    return [
      matrixView(
        charts.filter((chart) => chart.kind === "matrix"),
        first.chart,
        first.theme,
      ),
    ];
  }
  return [];
}

function thumbnails(view: ThumbnailView, tables: ShownTable[], room: Box): Item[] {
  const columns = tables.length > 9 ? 4 : tables.length > 4 ? 3 : 2;
  const top = room.top + (view.key.length > 0 ? KEY_HEIGHT : 0);
  const width = (widthOf(room) + GAP.across) / columns;
  const height = (room.bottom - top + GAP.down) / Math.ceil(tables.length / columns);
  return tables.flatMap((table, index) => {
    const left = room.left + (index % columns) * width;
    const start = top + Math.floor(index / columns) * height;
    const heading = { left, right: left + width - GAP.across, top: start, bottom: start + HEADING };
    const box = { ...heading, top: heading.bottom, bottom: start + height - GAP.down };
    return [
      words(view.heading(table), heading, { size: 20, bold: true }, 17),
      ...view.draw(table, box),
    ];
  });
}

export function sideBySideSlides(tables: ShownTable[], caption: string): Slide[] {
  if (tables.length < 2) return [];
  return viewsOf(tables).flatMap((view) =>
    pagesOf(tables, PER_SLIDE).map((page) => {
      const framing = {
        caption,
        title: `${view.title}: ${page.length < tables.length ? rangeOf(page) : "every table"}`,
        summary: view.summary,
        question: "Which tables look alike, and what was different at the others?",
        notes: page.map(({ number, result }) => `Table ${number}: ${result}`),
      };
      return framed(framing, (room) => [
        ...keyRow(view.key, room),
        ...thumbnails(view, page, room),
      ]);
    }),
  );
}
