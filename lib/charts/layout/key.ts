// What a chart needs explained beside it. Lines are not here: they are labelled where they end.

import type { BarChart, Chart, MatrixChart, PathsChart } from "@/lib/engine/report/chart";
import { hasDots } from "./bars";
import { cellFace } from "./cell";
import { goalCorner } from "./paths";
import { dot, marker, rect, spelt, type Box, type Pen, type Shape } from "./shape";

/** A swatch is drawn about the origin, within `SWATCH` ems. */
export interface KeyEntry {
  swatch: Shape[];
  label: string;
}

export const SWATCH = { width: 1.9, height: 1.2 };

function swatchBox({ em }: Pen): Box {
  const [x, y] = [(em * SWATCH.width) / 2, (em * SWATCH.height) / 2];
  return { left: -x, right: x, top: -y, bottom: y };
}

function barsKey(chart: BarChart, pen: Pen): KeyEntry[] {
  const { series } = chart;
  const box = swatchBox(pen);
  const bars = (series.length > 1 ? series : []).map(({ look, label }) => ({
    swatch: [
      rect(box, { fill: pen.colour(look) }),
      marker(pen, 0, 0, look, { fill: pen.ground, stroke: "none" }),
    ],
    label: spelt(pen, label),
  }));
  return hasDots(chart) ? [...bars, { swatch: [dot(pen, 0, 0)], label: "One table" }] : bars;
}

function pathsKey({ goal }: PathsChart, pen: Pen): KeyEntry[] {
  return [
    { swatch: [dot(pen, 0, 0)], label: "Start" },
    { swatch: [goalCorner(pen, swatchBox(pen))], label: goal.label },
  ];
}

function matrixKey({ legend }: MatrixChart, pen: Pen): KeyEntry[] {
  return legend.map(({ tone, label }) => ({
    swatch: [cellFace(pen, { tone, weight: 0.8 }, swatchBox(pen))],
    label,
  }));
}

export function keyOf(chart: Chart, pen: Pen): KeyEntry[] {
  switch (chart.kind) {
    case "timeline":
      return [];
    case "bars":
      return barsKey(chart, pen);
    case "matrix":
      return matrixKey(chart, pen);
    case "paths":
      return pathsKey(chart, pen);
  }
}
