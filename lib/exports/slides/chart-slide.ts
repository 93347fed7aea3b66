import type { Chart } from "@/lib/charts/kinds";
import type { ChartTheme } from "@/lib/charts/layout/shape";
import { printTheme } from "@/lib/charts/looks";
import { chartItems } from "@/lib/charts/slides/chart-items";
import { framed, type Framing } from "./frame";
import type { Slide } from "./slide";
import { EASY_WORDS, wordCount } from "./word-count";

/** A chart's labels start at 33 pixels on a projector of 1080 lines, and shrink only if they must. */
export const slideTheme = (names: string[]): ChartTheme => ({ ...printTheme(names), em: 22 });

/** It is plain data, so the slide can be made again outside the document worker. */
export interface FramedChart {
  chart: Chart;
  names: string[];
  framing: Framing;
}

export const chartSlide = ({ chart, names, framing }: FramedChart): Slide =>
  framed(framing, (room) => chartItems(chart, slideTheme(names), room));

/** Moves the summary to the notes, if the slide is too much to read with it. */
export function lightened(full: FramedChart): FramedChart {
  const { summary, notes, ...rest } = full.framing;
  if (!summary || wordCount(chartSlide(full)) <= EASY_WORDS) return full;
  const more = [summary, ...(notes.more ?? [])];
  return { ...full, framing: { ...rest, notes: { ...notes, more } } };
}
