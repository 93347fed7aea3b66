import { useRouter } from "next/navigation";
import { use, useId, type ReactNode } from "react";
import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import { DefaultZIndexes, ZIndexLayer, type XAxisProps, type YAxisProps } from "recharts";
import type { Series, Unit } from "../description";
import { formatValue, reading, type Axis } from "../layout/axis";
import { handlesOf } from "../layout/end-labels";
import { strokeOf } from "../layout/pen";
import { marker, renderPhrase, type ChartTheme } from "../layout/shape";
import { ReplayContext } from "../screen/cue-link";
import type { ScreenProps } from "../screen/drawn-chart";
import { LineHandles, NameHandles } from "../screen/focus-handles";
import { Shapes, Swatch } from "../screen/shapes";
import type { Panel, TimelineChart } from "./chart";
import { layOutTimeline, stepCount, xOf } from "./layout";

/** Makes Recharts draw exactly the axis that the layout chose. */
function axisProps(theme: ChartTheme, axis: Axis, unit: Unit): XAxisProps & YAxisProps {
  return {
    ...axis,
    type: "number",
    interval: 0,
    axisLine: false,
    tickLine: false,
    tickSize: theme.em * 0.4,
    tick: { fill: theme.softInk, fontSize: theme.em },
    tickFormatter: (value: number) => formatValue(value, unit),
  };
}

export default function Timeline({ chart, theme, width }: ScreenProps<TimelineChart>): ReactNode {
  const syncId = useId();
  const router = useRouter();
  const addressOf = use(ReplayContext);
  const height = Math.max(340, theme.em * 25);
  const steps = Array.from({ length: stepCount(chart) }, (_, step) => ({
    step,
    x: xOf(chart, step),
  }));
  const layouts = layOutTimeline(chart, theme, width, height);

  const panels = layouts.map(({ panel, plot, frame, ...layout }) => (
    <div key={panel.title} className="relative">
      <LineChart
        aria-label={`${chart.title}: ${panel.title}`}
        data={steps}
        syncId={syncId}
        style={addressOf ? { cursor: "pointer" } : undefined}
        onClick={({ activeLabel }) => {
          if (addressOf && activeLabel !== undefined)
            router.push(addressOf({ turn: Number(activeLabel) }));
        }}
        width={frame.right - frame.left}
        height={frame.bottom - frame.top}
        margin={{
          top: plot.top,
          right: frame.right - frame.left - plot.right,
          bottom: layout.numbered ? 0 : frame.bottom - frame.top - plot.bottom,
          left: 0,
        }}
      >
        <CartesianGrid stroke={theme.rule} vertical={false} syncWithTicks />
        <XAxis
          {...axisProps(theme, layout.xAxis, chart.xUnit ?? "count")}
          dataKey="x"
          hide={!layout.numbered}
          height={frame.bottom - frame.top - plot.bottom}
        />
        <YAxis {...axisProps(theme, layout.yAxis, panel.unit)} width={plot.left} />
        <Shapes shapes={layout.under} />
        {layout.traces.map(({ series, dx, dy, pen }, i) => (
          <Line
            key={i}
            type={chart.sloped ? "linear" : "stepAfter"}
            dataKey={({ step }: { step: number }) => series.values[step] ?? null}
            transform={`translate(${dx} ${dy})`}
            {...strokeOf(pen)}
            dot={false}
            activeDot={false}
            isAnimationActive={false}
          />
        ))}
        <ZIndexLayer zIndex={DefaultZIndexes.label}>
          <Shapes shapes={layout.over} />
          <LineHandles handles={handlesOf(layout.labels)} />
        </ZIndexLayer>
        <Tooltip
          cursor={{ stroke: theme.softInk }}
          isAnimationActive={false}
          position={{ y: plot.top }}
          wrapperStyle={{ zIndex: 1 }}
          content={({ label }) => (
            <Readings
              {...{ chart, panel, theme }}
              x={Number(label)}
              step={steps.findIndex(({ x }) => x === Number(label))}
            />
          )}
        />
      </LineChart>
      <NameHandles handles={handlesOf(layout.labels)} theme={theme} />
    </div>
  ));
  // A tooltip that is wider than its panel must not widen the page.
  return <div className="flex flex-wrap justify-between overflow-x-clip">{panels}</div>;
}

type ReadingsProps = {
  chart: TimelineChart;
  panel: Panel;
  theme: ChartTheme;
  x: number;
  step: number;
};

/** A tooltip: every series' value at one step. */
function Readings({ chart, panel, theme, x, step }: ReadingsProps): ReactNode {
  const valueOf = (series: Series): string => reading(series, step, panel.unit);
  const isShaded = ({ look }: Series): boolean | undefined =>
    chart.shaded?.spans.some(({ seat, from, to }) => seat === look && from <= x && x <= to);
  return (
    <div role="status" className="rounded-lg border bg-card py-2 pr-3 text-sm shadow-lifted">
      <p className="max-w-72 truncate pl-3 font-semibold">{`${chart.xLabel} ${formatValue(x, chart.xUnit ?? "count")} · ${panel.title}`}</p>
      {panel.series.filter(valueOf).map((one, i) => (
        <p key={i} className="flex items-center gap-1 pl-1">
          <Swatch theme={theme} shapes={[marker(theme, 0, 0, one.look)]} />
          <bdi className="max-w-40 truncate">{renderPhrase(theme, one.label)}</bdi>
          <span className="text-xs text-soft">{isShaded(one) && chart.shaded?.label}</span>
          <b className="ml-auto pl-3 whitespace-nowrap tabular-nums">{valueOf(one)}</b>
        </p>
      ))}
    </div>
  );
}
