"use client";

// This brings Recharts with it, so no student's page may import it.

import { startTransition, useCallback, useState, type ReactNode } from "react";
import { isBlank, NOTHING_YET } from "@/lib/debrief/layout/blank";
import { keyOf } from "@/lib/debrief/layout/key";
import type { Chart } from "@/lib/engine/chart";
import { Bars } from "./bars";
import { Matrix } from "./matrix";
import { Marks } from "./marks";
import { Paths } from "./paths";
import { usePen } from "./pen";
import { Swatch } from "./shapes";
import { Timeline } from "./timeline";

/** A chart's key and plot, as wide as its parent. It takes names from the nearest `CastContext`. */
export function ChartView({ chart }: { chart: Chart }): ReactNode {
  const [width, setWidth] = useState(0);
  const measure = useCallback((element: HTMLDivElement) => {
    const observer = new ResizeObserver(() => {
      const fit = (): void => setWidth(element.clientWidth);
      // Charts below the window wait until those in it are shown.
      if (element.getBoundingClientRect().top < innerHeight) fit();
      else startTransition(fit);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  return (
    <div ref={measure}>
      {width ? <Plot chart={chart} width={width} /> : <div className="h-80" />}
    </div>
  );
}

function Plot({ chart, width }: { chart: Chart; width: number }): ReactNode {
  const pen = usePen(width);
  if (isBlank(chart)) return <p className="py-12 text-center text-soft">{NOTHING_YET}</p>;
  const key = keyOf(chart, pen);
  return (
    <div style={{ fontSize: pen.em }} translate="no">
      {key.length > 0 && (
        <ul aria-label="Key" className="mb-1 flex flex-wrap gap-x-4 gap-y-1">
          {key.map(({ swatch, label }, i) => (
            <li key={i} className="flex items-center gap-1.5">
              <Swatch pen={pen} shapes={swatch} />
              {label}
            </li>
          ))}
        </ul>
      )}
      {chart.kind === "timeline" && <Timeline chart={chart} pen={pen} width={width} />}
      {chart.kind === "bars" && <Bars chart={chart} pen={pen} width={width} />}
      {chart.kind === "matrix" && <Matrix chart={chart} pen={pen} width={width} />}
      {chart.kind === "paths" && <Paths chart={chart} pen={pen} width={width} />}
      {chart.marks && <Marks marks={chart.marks} pen={pen} />}
    </div>
  );
}
