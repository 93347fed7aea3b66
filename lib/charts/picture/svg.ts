// A chart as a file of its own: a 16:9 page for a slide, which grows taller when it has to.

import { NOTHING_YET, SWATCH } from "../kind";
import { kindOf, type Chart } from "../kinds";
import { badge, markWords } from "../layout/marks";
import {
  group,
  LINE_HEIGHT,
  rect,
  renderPhrase,
  space,
  stack,
  text,
  textLines,
} from "../layout/shape";
import type { Attributes, ChartTheme, Drawing, Shape } from "../layout/shape";
import { BOLD_WIDTH, shorten, textWidth, wrap, wrapWhole } from "../layout/text";
import { printTheme } from "../looks";
import { escapeXml, toXml } from "./xml";

export interface PictureContext {
  /** One per seat; none for a chart of the whole class. */
  names: readonly string[];
  /** Where the chart comes from, such as "Table 3 · Promotion · simulated". */
  caption: string;
}

const PAGE = { width: 1280, height: 720, margin: 40 };
const WIDTH = PAGE.width - 2 * PAGE.margin;

function paragraph(theme: ChartTheme, words: string, size: number, style: Attributes): Drawing {
  const lines = wrapWhole(words, size, WIDTH / (style.fontWeight ? BOLD_WIDTH : 1));
  const height = lines.length * size * LINE_HEIGHT;
  return { shapes: textLines(theme, 0, height / 2, lines, { fontSize: size, ...style }), height };
}

export function drawKey(
  chart: Chart,
  theme: ChartTheme,
  room = WIDTH,
): Drawing & { width: number } {
  const { em } = theme;
  const entries = kindOf(chart).key?.(chart, theme) ?? [];
  const firstRow = em * 1.3;
  const at = { x: 0, y: firstRow };
  const shapes = entries.flatMap(({ swatch, label }) => {
    const words = shorten(label, em, room / 2);
    const indent = em * (SWATCH.width + 0.45);
    const width = indent + textWidth(words, em);
    if (at.x + width > room) Object.assign(at, { x: 0, y: at.y + em * 1.7 });
    const { x, y } = at;
    at.x += width + em;
    return [group(x + (em * SWATCH.width) / 2, y, swatch), text(theme, x + indent, y, words)];
  });
  const width = at.y > firstRow ? room : at.x - em;
  return { shapes, width, height: entries.length === 0 ? 0 : at.y + em * 0.7 };
}

function drawMarks({ marks = [] }: Chart, paper: ChartTheme): Drawing {
  const small = { ...paper, em: paper.em * 0.9 };
  const { em } = small;
  return stack(
    marks.map((mark, index) => {
      const lines = wrap(markWords(small, mark), em, WIDTH - em * 2, 3);
      const height = em * (lines.length * LINE_HEIGHT + 0.2);
      const number = badge(small, em * 0.7, em * 0.72, mark, index);
      return { shapes: [...number, ...textLines(small, em * 2, height / 2, lines)], height };
    }),
  );
}

export function drawBody(chart: Chart, theme: ChartTheme, height: number, width = WIDTH): Drawing {
  const { draw, isBlank, zoom } = kindOf(chart);
  if (isBlank?.(chart)) {
    const style = { fontSize: theme.em * 1.2, fill: theme.softInk, textAnchor: "middle" };
    return { shapes: [text(theme, width / 2, height / 2, NOTHING_YET, style)], height };
  }
  return draw(chart, { ...theme, em: theme.em * (zoom?.(chart) ?? 1) }, width, height);
}

/** `letter` may redraw the page's text, for a renderer that cannot be left to choose fonts. */
export function chartSvg(
  chart: Chart,
  { names, caption }: PictureContext,
  letter = (shape: Shape): Shape => shape,
): string {
  const theme = printTheme(names);
  const { em } = theme;
  const summary = renderPhrase(theme, chart.summary);
  const heading = chart.headline ? renderPhrase(theme, chart.headline) : chart.title;
  const head = stack([
    space(PAGE.margin * 0.7),
    paragraph(theme, heading, em * 1.75, { fontWeight: 700 }),
    space(em * 0.2),
    paragraph(theme, summary, em * 1.1, { fill: theme.softInk }),
    drawKey(chart, theme),
    space(em * 0.5),
  ]);
  const foot = stack([
    drawMarks(chart, theme),
    space(em * 0.3),
    paragraph(theme, chart.headline ? `${chart.title} · ${caption}` : caption, em * 0.9, {
      fill: theme.softInk,
    }),
    space(PAGE.margin * 0.5),
  ]);
  const room = PAGE.height - head.height - foot.height;
  const body = drawBody(chart, theme, room);
  // Half of any spare height goes above a short chart, and half below.
  const spare = space(Math.max(0, room - body.height) / 2);
  const page = stack([head, spare, body, spare, foot]);

  const { width } = PAGE;
  const height = Math.round(page.height);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="'Noto Sans', Arial, sans-serif">`,
    `<title>${escapeXml(chart.title)}</title>`,
    `<desc>${escapeXml(summary)}</desc>`,
    toXml(rect({ left: 0, top: 0, right: width, bottom: height }, { fill: theme.ground })),
    toXml(letter(group(PAGE.margin, 0, page.shapes))),
    "</svg>\n",
  ].join("\n");
}
