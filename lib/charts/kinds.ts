// Every kind of chart, under the `kind` in its description. See docs/develop/adding-a-chart.md.

import { BARS } from "./bars/chart";
import type { ChartKind } from "./kind";
import { MATRIX } from "./matrix/chart";
import { PATHS } from "./paths/chart";
import { SCATTER } from "./scatter/chart";
import { TIMELINE } from "./timeline/chart";

export const KINDS = {
  bars: BARS,
  matrix: MATRIX,
  paths: PATHS,
  scatter: SCATTER,
  timeline: TIMELINE,
};

export type Chart = Parameters<(typeof KINDS)[keyof typeof KINDS]["draw"]>[0];

export const kindOf = (chart: Chart): ChartKind<Chart> => KINDS[chart.kind];
