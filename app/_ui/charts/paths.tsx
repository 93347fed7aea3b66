import type { ReactNode } from "react";
import { layOutPaths } from "@/lib/debrief/layout/paths";
import type { Pen } from "@/lib/debrief/layout/shape";
import type { PathsChart } from "@/lib/engine/chart";
import { Shapes } from "./shapes";

interface PathsProps {
  chart: PathsChart;
  pen: Pen;
  width: number;
}

export function Paths({ chart, pen, width }: PathsProps): ReactNode {
  const { shapes, height } = layOutPaths(chart, pen, width, pen.em * 32);
  return (
    <svg role="group" aria-label={chart.title} width={width} height={height}>
      <Shapes shapes={shapes} />
    </svg>
  );
}
