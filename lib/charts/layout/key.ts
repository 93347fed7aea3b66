// What a chart needs explained beside it. Lines are not here: they are labelled where they end.

import type { BarChart, Chart, MatrixChart, PathsChart } from "@/lib/engine/report/chart";
import { hasDots } from "./bars";
import { cellFace } from "./cell";
import { goalCorner } from "./paths";
import { dot, marker, rect, renderPhrase, type Box, type ChartTheme, type Shape } from "./shape";

/** A swatch is drawn about the origin, within `SWATCH` ems. */
export interface KeyEntry {
  swatch: Shape[];
  label: string;
}

export const SWATCH = { width: 1.9, height: 1.2 };

function swatchBox({ em }: ChartTheme): Box {
  const [x, y] = [(em * SWATCH.width) / 2, (em * SWATCH.height) / 2];
  return { left: -x, right: x, top: -y, bottom: y };
}

function barsKey(chart: BarChart, theme: ChartTheme): KeyEntry[] {
  const { series } = chart;
  const box = swatchBox(theme);
  const bars = (series.length > 1 ? series : []).map(({ look, label }) => ({
    swatch: [
      rect(box, { fill: theme.colour(look) }),
      marker(theme, 0, 0, look, { fill: theme.ground, stroke: "none" }),
    ],
    label: renderPhrase(theme, label),
  }));
  return hasDots(chart) ? [...bars, { swatch: [dot(theme, 0, 0)], label: "One table" }] : bars;
}

function pathsKey({ goal }: PathsChart, theme: ChartTheme): KeyEntry[] {
  return [
    { swatch: [dot(theme, 0, 0)], label: "Start" },
    { swatch: [goalCorner(theme, swatchBox(theme))], label: goal.label },
  ];
}

function matrixKey({ legend }: MatrixChart, theme: ChartTheme): KeyEntry[] {
  return legend.map(({ tone, label }) => ({
    swatch: [cellFace(theme, { tone, weight: 0.8 }, swatchBox(theme))],
    label,
  }));
}

export function keyOf(chart: Chart, theme: ChartTheme): KeyEntry[] {
  switch (chart.kind) {
    case "timeline":
      return [];
    case "bars":
      return barsKey(chart, theme);
    case "matrix":
      return matrixKey(chart, theme);
    case "paths":
      return pathsKey(chart, theme);
  }
}
