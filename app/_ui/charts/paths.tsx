import type { ReactNode } from "react";
import { layOutPaths } from "@/lib/charts/layout/paths";
import type { ChartTheme } from "@/lib/charts/layout/shape";
import type { PathsChart } from "@/lib/engine/report/chart";
import { Spot } from "./cue-link";
import { Shapes } from "./shapes";

interface PathsProps {
  chart: PathsChart;
  theme: ChartTheme;
  width: number;
}

export function Paths({ chart, theme, width }: PathsProps): ReactNode {
  const { shapes, height, stops } = layOutPaths(chart, theme, width, theme.em * 32);
  return (
    <svg role="group" aria-label={chart.title} width={width} height={height}>
      <Shapes shapes={shapes} />
      {stops.map(({ seat, point: [x, y], box, events }, index) => (
        <Spot
          key={index}
          box={box}
          label={`${theme.nameOf(seat)}: ${x} ${chart.xLabel}, ${y} ${chart.yLabel}`}
          cue={{ events }}
        />
      ))}
    </svg>
  );
}
