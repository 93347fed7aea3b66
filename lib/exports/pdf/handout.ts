import { chunk } from "es-toolkit";
import { fontPaths } from "@/lib/charts/fonts/font-files";
import { rect, space, stack, type Drawing } from "@/lib/charts/layout/shape";
import { wrapWhole } from "@/lib/charts/layout/text";
import { beside, BOLD, flowPdf, paragraph, section, SOFT, THEME, WIDTH } from "./flow";

interface PointsTable {
  title?: string;
  rows: [string, string][];
  note?: string;
}

/** Something for a student to read before the class. */
export interface Handout {
  title: string;
  caption: string;
  sections: { title: string; text: string; tables?: PointsTable[] }[];
}

const GAP = 36;
const COLUMN = (WIDTH - GAP) / 2;
const FIGURE = 80;
/** A longer paragraph, or a longer table, may be broken by the end of a page. */
const LINES_TOGETHER = 12;

function prose(text: string): Drawing[] {
  return text.split(/\n+/).flatMap((words) => {
    const parts = chunk(wrapWhole(words, THEME.em, WIDTH), LINES_TOGETHER);
    return parts.map((lines) => paragraph(lines.join(" ")));
  });
}

function column({ title, rows, note }: PointsTable, left: number): Drawing {
  const rule = {
    shapes: [rect({ left, right: left + COLUMN, top: 0, bottom: 0.6 }, { fill: THEME.rule })],
    height: 0,
  };
  return stack([
    ...(title ? [paragraph(title, BOLD, left, COLUMN)] : []),
    ...rows.flatMap(([label, points]) => [
      rule,
      beside(
        paragraph(label, {}, left, COLUMN - FIGURE),
        paragraph(points, { textAnchor: "end" }, left + COLUMN, COLUMN),
      ),
    ]),
    ...(note ? [paragraph(note, { fontSize: 11, ...SOFT }, left, COLUMN)] : []),
    space(10),
  ]);
}

function tablesInPairs(tables: PointsTable[]): Drawing[] {
  const pieces = tables.flatMap((table) =>
    chunk(table.rows, LINES_TOGETHER).map((rows) => ({ ...table, rows })),
  );
  return chunk(pieces, 2).map((pair) =>
    beside(...pair.map((table, at) => column(table, at * (COLUMN + GAP)))),
  );
}

export async function handoutPdf(
  { title, caption, sections }: Handout,
  fonts?: string[],
): Promise<Uint8Array> {
  return flowPdf(`${title}: ${caption}`, fonts ?? (await fontPaths()), [
    paragraph(title, { fontSize: 28, ...BOLD }),
    paragraph(caption, SOFT),
    ...sections.flatMap((each) =>
      section(each.title, [...prose(each.text), ...tablesInPairs(each.tables ?? [])]),
    ),
  ]);
}
