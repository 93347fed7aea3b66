// Every table's first chart as a thumbnail.

import type { Chart } from "@/lib/charts/kinds";
import type { Box } from "@/lib/charts/layout/shape";
import { slideOptionsOf } from "@/lib/charts/slides/chart-items";
import { widthOf, words, type Item } from "@/lib/charts/slides/items";
import { KEY_HEIGHT, keyRow } from "@/lib/charts/slides/key-row";
import type { TableChart, ThumbnailView } from "@/lib/charts/slides/options";
import type { Slide } from "./slide";
import { framed, pagesOf } from "./frame";
import { rangeOf, type ShownTable } from "./shown-table";

const PER_SLIDE = 12;
const GAP = { across: 22, down: 6 };
const HEADING = 28;

type Charted = ShownTable & TableChart<Chart>;

function thumbnails(view: ThumbnailView<Chart>, tables: Charted[], room: Box): Item[] {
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

export function sideBySideSlides(all: ShownTable[], caption: string): Slide[] {
  const kind = all[0]?.chart?.kind;
  const tables = all.filter((table): table is Charted => !!kind && table.chart?.kind === kind);
  const [first, second] = tables;
  if (!first || !second) return [];
  return (slideOptionsOf(first.chart).thumbnails?.(tables, first) ?? []).flatMap((view) =>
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
