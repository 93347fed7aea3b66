// The pieces of DrawingML that every native chart is made of. Their order is fixed by ECMA-376.

import type { Axis } from "../layout/axis";
import type { Dash } from "../layout/pen";
import type { Box } from "../layout/shape";
import { escapeXml } from "../picture/xml";
import { COLOURS, heightOf, widthOf, type Item } from "./items";

export const TYPEFACE = "Arial";
const EMU_PER_PIXEL = 9525;

export type Value = string | number | null;

/** A chart's part in the file, and the sheet that Edit Data opens. */
export interface NativeChart {
  kind: "chart";
  box: Box;
  alt: string;
  xml: string;
  /** Each starts with its heading. */
  columns: Value[][];
}

/** A rule runs from its box's `left` and `top` to its `right` and `bottom`, which may be higher. */
export type Part =
  | Item
  | NativeChart
  | { kind: "rule"; box: Box; colour?: string; dotted?: boolean }
  | { kind: "badge"; box: Box; text: string; size: number };

export const val = (tag: string, value: string | number): string => `<c:${tag} val="${value}"/>`;

export function solid(colour: string, opacity = 1): string {
  const alpha = opacity < 1 ? `<a:alpha val="${Math.round(opacity * 100_000)}"/>` : "";
  return `<a:solidFill><a:srgbClr val="${colour.slice(1)}">${alpha}</a:srgbClr></a:solidFill>`;
}

export interface Stroke {
  colour: string;
  width: number;
  opacity?: number;
  dash?: Dash | "dash";
}

export function outline(stroke: Stroke | null): string {
  if (!stroke) return "<a:ln><a:noFill/></a:ln>";
  const { colour, width, opacity, dash = "solid" } = stroke;
  return `<a:ln w="${Math.round(width * EMU_PER_PIXEL)}" cap="flat">${solid(colour, opacity)}<a:prstDash val="${dash}"/><a:round/></a:ln>`;
}

const stroked = (stroke: Stroke | null): string => `<c:spPr>${outline(stroke)}</c:spPr>`;
export const unmarked = (stroke: Stroke): string =>
  `${stroked(stroke)}<c:marker>${val("symbol", "none")}</c:marker>`;

export interface Type {
  size: number;
  colour?: string;
  bold?: boolean;
}

function font(tag: string, { size, colour = COLOURS.ink, bold }: Type): string {
  return `<a:${tag} sz="${Math.round(size * 75)}" b="${bold ? 1 : 0}">${solid(colour)}<a:latin typeface="${TYPEFACE}"/></a:${tag}>`;
}

/** `body` holds attributes of the text's frame. */
export function typeset(type: Type, body = ""): string {
  return `<c:txPr><a:bodyPr ${body}/><a:lstStyle/><a:p><a:pPr>${font("defRPr", type)}</a:pPr><a:endParaRPr lang="en-GB"/></a:p></c:txPr>`;
}

export function richText(lines: string[], type: Type, body = ""): string {
  const paragraphs = lines.map(
    (line) =>
      `<a:p><a:pPr>${font("defRPr", type)}</a:pPr><a:r>${font("rPr", type)}<a:t>${escapeXml(line)}</a:t></a:r></a:p>`,
  );
  return `<c:tx><c:rich><a:bodyPr ${body}/><a:lstStyle/>${paragraphs.join("")}</c:rich></c:tx>`;
}

/** Makes a data label show its value, and nothing else. */
export const SHOW_VALUE = ["LegendKey", "Val", "CatName", "SerName", "Percent", "BubbleSize"]
  .map((each) => val(`show${each}`, each === "Val" ? 1 : 0))
  .join("");

export const numberFormat = (code: string): string =>
  `<c:numFmt formatCode="${escapeXml(code)}" sourceLinked="0"/>`;

function letterOf(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letterOf(Math.floor(index / 26) - 1) + last;
}

function points(values: Value[]): string {
  const written = values.map((value, index) =>
    value === null ? "" : `<c:pt idx="${index}"><c:v>${escapeXml(`${value}`)}</c:v></c:pt>`,
  );
  return val("ptCount", values.length) + written.join("");
}

/** Gathers a chart's data, and gives the references to it. */
export class ChartSheet {
  private readonly columns: Value[][] = [];

  add(heading: string, values: Value[]): { name: string; numbers: string; texts: string } {
    const letter = letterOf(this.columns.push([heading, ...values]) - 1);
    const range = `<c:f>Sheet1!$${letter}$2:$${letter}$${values.length + 1}</c:f>`;
    return {
      name: `<c:tx><c:strRef><c:f>Sheet1!$${letter}$1</c:f><c:strCache>${points([heading])}</c:strCache></c:strRef></c:tx>`,
      numbers: `<c:numRef>${range}<c:numCache><c:formatCode>General</c:formatCode>${points(values)}</c:numCache></c:numRef>`,
      texts: `<c:strRef>${range}<c:strCache>${points(values)}</c:strCache></c:strRef>`,
    };
  }

  chart(box: Box, alt: string, plotArea: string[], legend = ""): NativeChart {
    const xml = chartPart(plotArea.join(""), legend);
    return { kind: "chart", box, alt, xml, columns: this.columns };
  }
}

/** `head` is the series' name, and then its style. */
export const scatterSeries = (index: number, head: string, xs: string, ys: string): string =>
  `<c:ser>${val("idx", index)}${val("order", index)}${head}<c:xVal>${xs}</c:xVal><c:yVal>${ys}</c:yVal>${val("smooth", 0)}</c:ser>`;

export const scatterXml = (series: string[]): string =>
  `<c:scatterChart>${val("scatterStyle", "lineMarker")}${val("varyColors", 0)}${series.join("")}${AXIS_IDS}</c:scatterChart>`;

export const stepOf = ({ ticks: [first = 0, second = first + 1] }: Axis): number => second - first;

export interface AxisStyle {
  id: 1 | 2;
  side: "b" | "l";
  type: Type;
  title?: string;
  /** The colour of its grid lines, if it has any. */
  rule?: string;
}

export const AXIS_IDS = val("axId", 1) + val("axId", 2);

function axisTitle({ title, side, type }: AxisStyle): string {
  if (!title) return "";
  const body = side === "l" ? 'rot="-5400000" vert="horz"' : "";
  return `<c:title>${richText([title], { ...type, colour: COLOURS.soft }, body)}${val("overlay", 0)}</c:title>`;
}

function ticks(
  { id, type }: AxisStyle,
  labels: string,
  line: Stroke | null,
  crosses = "autoZero",
): string {
  return [
    val("majorTickMark", "none"),
    val("minorTickMark", "none"),
    val("tickLblPos", labels),
    stroked(line),
    typeset(type, 'rot="0" vert="horz"'),
    val("crossAx", 3 - id),
    val("crosses", crosses),
  ].join("");
}

export interface Scale {
  min: number;
  max: number;
  step: number;
  format: string;
  /** Leaves out the numbers. */
  bare?: boolean;
  /** Whether the other axis is one of categories. */
  between?: boolean;
  /** Categories that run downward would otherwise put this axis on top. */
  farSide?: boolean;
}

export function valueAxisXml(style: AxisStyle, scale: Scale): string {
  return [
    `<c:valAx>${val("axId", style.id)}`,
    `<c:scaling>${val("orientation", "minMax")}${val("max", scale.max)}${val("min", scale.min)}</c:scaling>`,
    val("delete", 0),
    val("axPos", style.side),
    style.rule
      ? `<c:majorGridlines>${stroked({ colour: style.rule, width: 1 })}</c:majorGridlines>`
      : "",
    axisTitle(style),
    numberFormat(scale.format),
    scale.farSide
      ? ticks(style, "nextTo", null, "max")
      : ticks(style, scale.bare ? "none" : "low", null),
    val("crossBetween", scale.between ? "between" : "midCat"),
    `${val("majorUnit", scale.step)}</c:valAx>`,
  ].join("");
}

export function categoryAxisXml(style: AxisStyle): string {
  return [
    `<c:catAx>${val("axId", style.id)}`,
    `<c:scaling>${val("orientation", style.side === "l" ? "maxMin" : "minMax")}</c:scaling>`,
    val("delete", 0),
    val("axPos", style.side),
    axisTitle(style),
    ticks(style, "low", { colour: COLOURS.soft, width: 1 }),
    `${val("noMultiLvlLbl", 1)}</c:catAx>`,
  ].join("");
}

/** Fixes the plot's place, which is measured from the top left corner of the chart's box. */
export function plotAt(plot: Box, box: Box): string {
  const [width, height] = [widthOf(box), heightOf(box)];
  return [
    `<c:layout><c:manualLayout>${val("layoutTarget", "inner")}${val("xMode", "edge")}${val("yMode", "edge")}`,
    val("x", plot.left / width) + val("y", plot.top / height),
    val("w", widthOf(plot) / width) + val("h", heightOf(plot) / height),
    "</c:manualLayout></c:layout>",
  ].join("");
}

function chartPart(plotArea: string, legend: string): string {
  const schemas = "http://schemas.openxmlformats.org";
  return [
    '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>',
    `<c:chartSpace xmlns:c="${schemas}/drawingml/2006/chart" xmlns:a="${schemas}/drawingml/2006/main" xmlns:r="${schemas}/officeDocument/2006/relationships">`,
    val("roundedCorners", 0),
    `<c:chart>${val("autoTitleDeleted", 1)}<c:plotArea>${plotArea}<c:spPr><a:noFill/></c:spPr></c:plotArea>`,
    `${legend}${val("plotVisOnly", 1)}${val("dispBlanksAs", "gap")}</c:chart>`,
    `<c:spPr><a:noFill/>${outline(null)}</c:spPr>`,
    `<c:externalData r:id="rId1">${val("autoUpdate", 0)}</c:externalData></c:chartSpace>`,
  ].join("");
}
