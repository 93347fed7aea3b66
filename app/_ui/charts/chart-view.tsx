"use client";

import dynamic from "next/dynamic";
import { startTransition, useCallback, useState, type ReactNode, type RefCallback } from "react";
import { isBlank, NOTHING_YET } from "@/lib/charts/layout/blank";
import { keyOf } from "@/lib/charts/layout/key";
import type { Chart } from "@/lib/engine/report/chart";
import type { Board } from "@/lib/engine/report/report";
import { Bars } from "./bars";
import { Matrix } from "./matrix";
import { Marks } from "./marks";
import { Paths } from "./paths";
import { useChartTheme } from "./use-chart-theme";
import { Swatch } from "./shapes";

const PLACEHOLDER = <div className="h-80" />;

/** Only timelines use Recharts, which is most of the page's script, so no other chart waits for it. */
const Timeline = dynamic(() => import("./timeline"), { loading: () => PLACEHOLDER });

export function preloadTimelines(): void {
  // If this fails, the first timeline asks again.
  import("./timeline").catch(() => undefined);
}

/**
 * A chart's key and plot, as wide as its parent. It takes names from the nearest
 * `TableNamesContext`.
 */
export function ChartView({ chart }: { chart: Chart }): ReactNode {
  const [width, measure] = useWidth();
  return <div ref={measure}>{width ? <Plot chart={chart} width={width} /> : PLACEHOLDER}</div>;
}

export function BoardView({ board }: { board: Board }): ReactNode {
  const [width, measure] = useWidth();
  const usual = useChartTheme(width);
  // A few rows on a laptop leave room for larger type.
  const theme = board.rows.length <= 7 && width > 800 ? { ...usual, em: 17 } : usual;
  return (
    <div ref={measure} style={{ fontSize: theme.em }} translate="no">
      {width > 0 && <Matrix chart={board} theme={theme} width={width} />}
    </div>
  );
}

function useWidth(): [width: number, ref: RefCallback<HTMLElement>] {
  const [width, setWidth] = useState(0);
  const measure = useCallback((element: HTMLElement) => {
    const fit = (): void => {
      const { clientWidth } = element;
      // Charts below the window wait until those in it are shown.
      if (element.getBoundingClientRect().top < innerHeight) setWidth(clientWidth);
      else startTransition(() => setWidth(clientWidth));
    };
    // Before the first paint, so that no frame shows an empty card.
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [width, measure];
}

function Plot({ chart, width }: { chart: Chart; width: number }): ReactNode {
  const theme = useChartTheme(width);
  if (isBlank(chart)) return <p className="py-12 text-center text-soft">{NOTHING_YET}</p>;
  const key = keyOf(chart, theme);
  return (
    <div style={{ fontSize: theme.em }} translate="no">
      {key.length > 0 && (
        <ul aria-label="Key" className="mb-1 flex flex-wrap gap-x-4 gap-y-1">
          {key.map(({ swatch, label }, i) => (
            <li key={i} className="flex items-center gap-1.5">
              <Swatch theme={theme} shapes={swatch} />
              {label}
            </li>
          ))}
        </ul>
      )}
      {chart.kind === "timeline" && <Timeline chart={chart} theme={theme} width={width} />}
      {chart.kind === "bars" && <Bars chart={chart} theme={theme} width={width} />}
      {chart.kind === "matrix" && <Matrix chart={chart} theme={theme} width={width} />}
      {chart.kind === "paths" && <Paths chart={chart} theme={theme} width={width} />}
      {chart.marks && <Marks marks={chart.marks} theme={theme} />}
    </div>
  );
}
