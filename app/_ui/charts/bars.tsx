import type { ReactNode } from "react";
import {
  Bar,
  BarChart,
  CartesianGrid,
  DefaultZIndexes,
  Tooltip,
  XAxis,
  YAxis,
  ZIndexLayer,
} from "recharts";
import { layOutBars } from "@/lib/debrief/layout/bars";
import { spelt, type Pen } from "@/lib/debrief/layout/shape";
import type { BarChart as Described, Series } from "@/lib/engine/chart";
import { axisProps } from "./axis-props";
import { AxisTitle } from "./axis-title";
import { Readings } from "./readings";
import { Shapes } from "./shapes";

interface BarsProps {
  chart: Described;
  pen: Pen;
  width: number;
}

export function Bars({ chart, pen, width }: BarsProps): ReactNode {
  const { height, plot, axis, thickness, gap, over } = layOutBars(chart, pen, width, pen.em * 24);
  const benchmarks: Series[] = chart.benchmark ? [{ ...chart.benchmark, look: "neutral" }] : [];
  return (
    <>
      <BarChart
        aria-label={chart.title}
        layout="vertical"
        data={chart.categories.map((_, index) => ({ index }))}
        width={width}
        height={height}
        margin={{ top: plot.top, right: width - plot.right, bottom: 0, left: plot.left }}
        barSize={thickness}
        barGap={gap}
        stackOffset="sign"
      >
        <CartesianGrid stroke={pen.rule} horizontal={false} syncWithTicks />
        <XAxis {...axisProps(pen, axis, chart.unit)} height={height - plot.bottom} />
        <YAxis type="category" dataKey="index" hide />
        {chart.series.map(({ look, values }, i) => (
          <Bar
            key={i}
            dataKey={({ index }: { index: number }) => values[index] ?? null}
            stackId={chart.stacked ? "all" : undefined}
            fill={pen.colour(look)}
            stroke={pen.ground}
            isAnimationActive={false}
          />
        ))}
        <ZIndexLayer zIndex={DefaultZIndexes.label}>
          <Shapes shapes={over} />
        </ZIndexLayer>
        <Tooltip
          cursor={{ fill: pen.ink, fillOpacity: 0.05 }}
          isAnimationActive={false}
          content={({ label }) => (
            <Readings
              pen={pen}
              heading={spelt(pen, chart.categories[Number(label)] ?? "")}
              series={[...chart.series, ...benchmarks]}
              index={Number(label)}
              unit={chart.unit}
            />
          )}
        />
      </BarChart>
      <AxisTitle plot={plot}>{chart.valueLabel}</AxisTitle>
    </>
  );
}
