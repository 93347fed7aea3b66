// Turning points and bookmarks: a numbered badge on the chart, and the same in a list below it.

import type { Mark } from "../description";
import {
  dot,
  line,
  rect,
  renderPhrase,
  text,
  type Box,
  type ChartTheme,
  type Shape,
} from "./shape";
import { spread } from "./spread";

// In ems.
export const BADGE_ROW = 1.3;
export const RADIUS = 0.62;

/** A turning point is round and solid, and a bookmark square and hollow. */
export function badge(
  theme: ChartTheme,
  x: number,
  y: number,
  { kind }: Mark,
  index: number,
): Shape[] {
  const r = theme.em * RADIUS;
  const solid = kind === "turning-point";
  const box = { left: x - r, right: x + r, top: y - r, bottom: y + r };
  return [
    solid
      ? dot(theme, x, y, r, theme.ink)
      : rect(box, { rx: 2, fill: theme.ground, stroke: theme.ink, strokeWidth: theme.em / 11 }),
    text(theme, x, y, `${index + 1}`, {
      fontSize: theme.em * 0.85,
      fontWeight: 700,
      textAnchor: "middle",
      fill: solid ? theme.ground : theme.ink,
    }),
  ];
}

/** Where each mark's rule is, and its badge, which is moved aside if it would touch another. */
export function markPlaces(
  { em }: ChartTheme,
  marks: Mark[],
  x: (step: number) => number,
  plot: Box,
): { mark: Mark; at: number; place: number }[] {
  // A bookmark in the turn that is still being played lies just past the last one drawn.
  const wanted = marks.map(({ step }) => Math.min(x(step), plot.right));
  const places = spread(wanted, em * RADIUS * 2.3, plot.left, plot.right);
  return marks.map((mark, index) => ({ mark, at: wanted[index] ?? 0, place: places[index] ?? 0 }));
}

/** A rule down the plot at each mark, under its badge. */
export function markRules(
  theme: ChartTheme,
  marks: Mark[],
  x: (step: number) => number,
  plot: Box,
  badged: boolean,
): Shape[] {
  const { em } = theme;
  const y = plot.top - em * BADGE_ROW;
  const style = {
    stroke: theme.softInk,
    strokeOpacity: 0.7,
    strokeWidth: em / 14,
    strokeDasharray: "2 3",
  };
  return markPlaces(theme, marks, x, plot).flatMap(({ mark, at, place }, index) => {
    const rule = line({ ...plot, left: at, right: at }, style);
    if (!badged) return [rule];
    const stem = line({ left: place, top: y, right: at, bottom: plot.top }, style);
    return [rule, stem, ...badge(theme, place, y, mark, index)];
  });
}

export function markWords(theme: ChartTheme, mark: Mark): string {
  const heading = mark.kind === "bookmark" ? `${mark.when}, bookmarked` : mark.when;
  return `${heading}: ${renderPhrase(theme, mark.text)}${mark.note ? ` Note: ${mark.note}` : ""}`;
}
