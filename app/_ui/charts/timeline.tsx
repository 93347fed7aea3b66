import { useRouter } from "next/navigation";
import { use, useId, type ReactNode } from "react";
import {
  CartesianGrid,
  DefaultZIndexes,
  Line,
  LineChart,
  Tooltip,
  XAxis,
  YAxis,
  ZIndexLayer,
} from "recharts";
import { dashArray } from "@/lib/charts/layout/dash";
import type { ChartTheme } from "@/lib/charts/layout/shape";
import { layOutTimeline, stepCount } from "@/lib/charts/layout/timeline";
import type { Series, TimelineChart } from "@/lib/engine/report/chart";
import { axisProps } from "./axis-props";
import { AxisTitle } from "./axis-title";
import { ReplayContext } from "./cue-link";
import { Readings } from "./readings";
import { Shapes } from "./shapes";

interface Step {
  index: number;
  x: number;
}

interface TimelineProps {
  chart: TimelineChart;
  theme: ChartTheme;
  width: number;
}

export default function Timeline({ chart, theme, width }: TimelineProps): ReactNode {
  const syncId = useId();
  const router = useRouter();
  const addressOf = use(ReplayContext);
  const height = Math.max(340, theme.em * 27);
  const steps = Array.from({ length: stepCount(chart) }, (_, index): Step => {
    return { index, x: chart.xStart + index };
  });
  const shadingAt = (x: number, { look }: Series): string | undefined =>
    chart.shaded?.spans.some(({ seat, from, to }) => seat === look && from <= x && x <= to)
      ? chart.shaded.label
      : undefined;

  return layOutTimeline(chart, theme, width, height).map(({ panel, plot, ...layout }) => (
    <div key={panel.title}>
      <LineChart
        aria-label={`${chart.title}: ${panel.title}`}
        data={steps}
        syncId={syncId}
        style={addressOf ? { cursor: "pointer" } : undefined}
        onClick={({ activeLabel }) => {
          if (addressOf && activeLabel !== undefined)
            router.push(addressOf({ turn: Number(activeLabel) }));
        }}
        width={width}
        height={layout.height}
        margin={{
          top: plot.top,
          right: width - plot.right,
          bottom: layout.isLast ? 0 : layout.height - plot.bottom,
          left: 0,
        }}
      >
        <CartesianGrid stroke={theme.rule} syncWithTicks />
        <XAxis
          {...axisProps(theme, layout.xAxis, "count")}
          dataKey="x"
          hide={!layout.isLast}
          height={layout.height - plot.bottom}
        />
        <YAxis {...axisProps(theme, layout.yAxis, panel.unit)} width={plot.left} />
        <Shapes shapes={layout.under} />
        {layout.traces.map(({ series, dx, dy, dash, stroke }, i) => (
          <Line
            key={i}
            type="stepAfter"
            dataKey={({ index }: Step) => series.values[index] ?? null}
            transform={`translate(${dx} ${dy})`}
            stroke={theme.colour(series.look)}
            strokeWidth={stroke}
            strokeDasharray={dashArray(dash, stroke)}
            strokeLinejoin="round"
            dot={false}
            activeDot={false}
            isAnimationActive={false}
          />
        ))}
        <ZIndexLayer zIndex={DefaultZIndexes.label}>
          <Shapes shapes={layout.over} />
        </ZIndexLayer>
        <Tooltip
          cursor={{ stroke: theme.softInk }}
          isAnimationActive={false}
          position={{ y: plot.top }}
          wrapperStyle={{ zIndex: 1 }}
          content={({ label }) => (
            <Readings
              theme={theme}
              heading={`${chart.xLabel} ${label} · ${panel.title}`}
              series={panel.series}
              index={Number(label) - chart.xStart}
              unit={panel.unit}
              noteOn={(series) => shadingAt(Number(label), series)}
            />
          )}
        />
      </LineChart>
      {layout.isLast && <AxisTitle plot={plot}>{chart.xLabel}</AxisTitle>}
    </div>
  ));
}
