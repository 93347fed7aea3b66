// Puts a slide's items on a PowerPoint slide.

import { scaleLinear } from "d3-scale";
import type PptxGenJS from "pptxgenjs";
import { formatValue } from "@/lib/charts/layout/axis";
import { hasDots } from "@/lib/charts/layout/bars";
import { BADGE_ROW, markPlaces, RADIUS } from "@/lib/charts/layout/marks";
import type { Box } from "@/lib/charts/layout/shape";
import { textWidth } from "@/lib/charts/layout/text";
import type { Fonts } from "@/lib/charts/fonts/fonts";
import { shapesPng } from "@/lib/charts/picture/png";
import { plainXmlText } from "@/lib/charts/picture/xml";
import { drawFigure } from "../slides/figure";
import { CELL_PADDING, COLOURS, heightOf, widthOf, words } from "../slides/slide";
import type { Figure, Grid, Item, Lines, TextStyle, Words } from "../slides/slide";
import { barsChart } from "./bars";
import type { NativeChart } from "./chart-xml";
import { dottedBars } from "./dots";
import { linesChart } from "./lines";
import { matrixItems } from "./matrix";

type Page = PptxGenJS.Slide;

const inches = (pixels: number): number => pixels / 96;
export const hex = (colour: string): string => colour.slice(1);
export const textOf = (lines: string[]): string => plainXmlText(lines.join(" "));

export function position(box: Box): { x: number; y: number; w: number; h: number } {
  const [w, h] = [inches(widthOf(box)), inches(heightOf(box))];
  return { x: inches(box.left), y: inches(box.top), w, h };
}

export function type({
  size,
  colour = COLOURS.ink,
  bold = false,
  align = "left",
}: TextStyle): PptxGenJS.TextBaseProps {
  return {
    fontSize: size * 0.75,
    color: hex(colour),
    bold,
    align,
    valign: "middle",
    lang: "en-GB",
  };
}

/** A computer that lacks Arial may put a wider typeface in its place, and the text must still fit. */
export function roomy(text: Words): TextStyle {
  const { lines, box, size, bold } = text;
  const narrower = { ...box, right: box.left + widthOf(box) / (bold ? 1.1 : 1.05) };
  return words(lines.join(" "), narrower, text, size * 0.85);
}

function table(page: Page, { left, top, widths, heights, rows }: Grid): void {
  const border = { type: "solid", pt: 2, color: hex(COLOURS.white) } as const;
  const cells = rows.map((row) =>
    row.map((cell): PptxGenJS.TableCell => {
      const side = cell.align === "center" ? 0 : inches(CELL_PADDING);
      const margin: PptxGenJS.Margin = [0, side, 0, side];
      // An empty cell would take the default size of type, and stretch its row.
      const text = textOf(cell.lines) || " ";
      return { text, options: { ...type(cell), fill: { color: hex(cell.fill) }, margin, border } };
    }),
  );
  const sum = (sizes: number[]): number => sizes.reduce((total, size) => total + size, 0);
  page.addTable(cells, {
    ...position({ left, top, right: left + sum(widths), bottom: top + sum(heights) }),
    colW: widths.map(inches),
    rowH: heights.map(inches),
  });
}

/** The panel's name, and what its dashes and its shading mean. */
function heading({ box, theme, chart, layout: { panel } }: Lines): Item[] {
  const { goal, unit, title } = panel;
  const shaded = panel === chart.panels[0] && chart.shaded?.spans.length ? chart.shaded : null;
  const key = [
    ...(goal ? [`– – ${goal.label} (${formatValue(goal.value, unit)})`] : []),
    ...(shaded ? [`Shaded: ${shaded.label.toLowerCase()}`] : []),
  ].join(" · ");
  const row = { ...box, bottom: box.top + theme.em * 1.6 };
  const split = box.left + textWidth(title, theme.em * 1.15) * 1.2 + theme.em * 0.5;
  return [
    words(title, { ...row, right: split }, { size: theme.em * 1.15, bold: true }),
    ...(key ? [words(key, { ...row, left: split }, { size: theme.em, colour: COLOURS.soft })] : []),
  ];
}

/** A dotted rule at each turning point, and its number above the first panel. */
function turningPoints(page: Page, { box, theme, chart, layout }: Lines): void {
  const { plot, xAxis, panel } = layout;
  const x = scaleLinear(xAxis.domain, [plot.left, plot.right]);
  const [top, bottom] = [box.top + plot.top, box.top + plot.bottom];
  const line = { color: hex(COLOURS.ink), width: 1, dashType: "sysDot" } as const;
  const [y, r] = [top - theme.em * BADGE_ROW * 0.7, theme.em * RADIUS];
  markPlaces(theme, chart.marks ?? [], x, plot).forEach(({ at, place }, index) => {
    const [rule, middle] = [box.left + at, box.left + place];
    page.addShape("line", { ...position({ left: rule, right: rule, top, bottom }), line });
    if (panel !== chart.panels[0]) return;
    page.addText(`${index + 1}`, {
      ...position({ left: middle - r, right: middle + r, top: y - r, bottom: y + r }),
      ...type({ size: theme.em * 0.8, bold: true, colour: COLOURS.white, align: "center" }),
      shape: "ellipse",
      fill: { color: hex(COLOURS.ink) },
      margin: 0,
      wrap: false,
    });
  });
}

/**
 * The library gives a chart its frame and its place in the file, but cannot label lines or give
 * counts. So it gets an empty chart, whose part `deckPptx` replaces.
 */
function chartFrame(page: Page, box: Box, altText: string): void {
  const empty = [{ name: "", labels: [""], values: [0] }];
  page.addChart("bar", empty, { ...position(box), altText });
}

function picture(page: Page, figure: Figure, fonts: Fonts): void {
  const { box, chart } = figure;
  const png = shapesPng(drawFigure(figure).shapes, widthOf(box), heightOf(box), fonts);
  const data = `image/png;base64,${png.toString("base64")}`;
  page.addImage({ data, ...position(box), altText: chart.title });
}

/** Gives the charts that it made frames for, in order. */
export function place(page: Page, item: Item, fonts: Fonts): NativeChart[] {
  switch (item.kind) {
    case "words":
      page.addText(textOf(item.lines), { ...position(item.box), ...type(roomy(item)), margin: 0 });
      return [];
    case "block":
      page.addShape("rect", { ...position(item.box), fill: { color: hex(item.colour) } });
      return [];
    case "grid":
      table(page, item);
      return [];
    case "lines":
      chartFrame(
        page,
        item.box,
        `${item.layout.panel.title} by ${item.chart.xLabel.toLowerCase()}`,
      );
      if (item.labelled) heading(item).forEach((part) => place(page, part, fonts));
      turningPoints(page, item);
      return [linesChart(item)];
    case "figure": {
      const { chart, theme, box } = item;
      if (chart.kind === "matrix") {
        return matrixItems(chart, theme, box).flatMap((part) => place(page, part, fonts));
      }
      if (chart.kind === "bars" && (hasDots(chart) || chart.benchmark)) {
        const { layers, labels } = dottedBars(chart, theme, box);
        for (const altText of [chart.title, "Marks on the bars"]) chartFrame(page, box, altText);
        return [...layers, ...labels.flatMap((label) => place(page, label, fonts))];
      }
      if (chart.kind === "bars") {
        chartFrame(page, box, chart.title);
        return [barsChart(chart, theme, box)];
      }
      picture(page, item, fonts);
      return [];
    }
  }
}
