// The column of names at the right of a plot, each tied to the end of its line.

import type { Look } from "../description";
import type { Pen } from "./pen";
import { marker, round, text, type Box, type ChartTheme, type Handle, type Shape } from "./shape";
import { spread } from "./spread";
import { BOLD_WIDTH, shorten, widest } from "./text";

export interface NamedLine {
  look: Look;
  pen: Pen;
  name: string;
  /** Its last value, as it is read. */
  value: string;
  path: string;
  end: { x: number; y: number };
}

export type EndLabel = NamedLine & { box: Box };

/** From the plot's edge to a label's marker, in ems. */
const LEADER = 1.3;
/** The marker's room, and the space between the value and the name. */
const [AFTER_MARKER, AFTER_VALUE] = [0.75, 0.4];

/** On screen a label is a button, which must be 24 pixels high. */
export const labelHeight = ({ em }: ChartTheme): number => Math.max(24, em * 1.3);

/** The width that the labels need beside the plot. A name gets no more than `longest`. */
export function labelRoom(
  { em }: ChartTheme,
  lines: Pick<NamedLine, "name" | "value">[],
  longest: number,
): number {
  const widthOf = (part: "name" | "value"): number =>
    widest(
      lines.map((line) => line[part]),
      em * BOLD_WIDTH,
    );
  const gaps = em * (LEADER + AFTER_MARKER + AFTER_VALUE);
  return gaps + widthOf("value") + Math.min(widthOf("name"), longest);
}

/** Each label lies as near to the height of its line's end as the others allow. */
export function placeLabels(
  theme: ChartTheme,
  lines: NamedLine[],
  plot: Box,
  right: number,
): EndLabel[] {
  const height = labelHeight(theme);
  const wanted = lines.map(({ end }) => end.y);
  const places = spread(wanted, height, plot.top - theme.em * 0.3, plot.bottom);
  const left = plot.right + theme.em * (LEADER - 0.6);
  return lines.map((line, index) => {
    const top = (places[index] ?? line.end.y) - height / 2;
    return { ...line, box: { left, right, top, bottom: top + height } };
  });
}

export function drawLabels(theme: ChartTheme, labels: EndLabel[], plot: Box): Shape[] {
  const { em } = theme;
  const x = plot.right + em * LEADER;
  const values = labels.map(({ value }) => value);
  const valueEnd = x + em * AFTER_MARKER + widest(values, em * BOLD_WIDTH);
  const nameStart = valueEnd + em * AFTER_VALUE;
  return labels.flatMap(({ look, pen, name, value, end, box }): Shape[] => {
    const y = (box.top + box.bottom) / 2;
    const leader = {
      d: `M${[end.x, end.y, Math.max(end.x, plot.right), end.y, x, y].map(round).join(" ")}`,
      fill: "none",
      stroke: pen.colour,
      strokeOpacity: pen.opacity,
      strokeWidth: em / 13,
      strokeDasharray: end.x < plot.right - em ? "2 5" : undefined,
    };
    const style = pen.weight === "strong" ? { fontWeight: 700 } : { fill: theme.softInk };
    return [
      { tag: "path", attributes: leader },
      marker(theme, x, y, look),
      ...(value ? [text(theme, valueEnd, y, value, { ...style, textAnchor: "end" })] : []),
      text(theme, nameStart, y, shorten(name, em * BOLD_WIDTH, box.right - nameStart), style),
    ];
  });
}

export const handlesOf = (labels: EndLabel[]): Handle[] =>
  labels.flatMap(({ look, box, path }) =>
    typeof look === "number" ? [{ seat: look, box, path }] : [],
  );
