import { useRouter } from "next/navigation";
import { use, useId, type ReactNode } from "react";
import { CartesianGrid, Line, LineChart, Tooltip, XAxis, YAxis } from "recharts";
import { DefaultZIndexes, ZIndexLayer, type XAxisProps, type YAxisProps } from "recharts";
import type { Series, Unit } from "../description";
import { formatValue, reading, type Axis } from "../layout/axis";
import { dashArray } from "../layout/dash";
import { marker, renderPhrase, type ChartTheme } from "../layout/shape";
import { ReplayContext } from "../screen/cue-link";
import type { ScreenProps } from "../screen/drawn-chart";
import { Shapes, Swatch } from "../screen/shapes";
import type { Panel, TimelineChart } from "./chart";
import { layOutTimeline, stepCount } from "./layout";

/** Makes Recharts draw exactly the axis that the layout chose. */
function axisProps(theme: ChartTheme, axis: Axis, unit: Unit): XAxisProps & YAxisProps {
  return {
    ...axis,
    type: "number",
    interval: 0,
    axisLine: false,
    tickLine: false,
    tickSize: theme.em * 0.7,
    tick: { fill: theme.softInk, fontSize: theme.em },
    tickFormatter: (value: number) => formatValue(value, unit),
  };
}

export default function Timeline({ chart, theme, width }: ScreenProps<TimelineChart>): ReactNode {
  const syncId = useId();
  const router = useRouter();
  const addressOf = use(ReplayContext);
  const height = Math.max(340, theme.em * 27);
  const steps = Array.from({ length: stepCount(chart) }, (_, i) => ({ x: chart.xStart + i }));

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
            dataKey={({ x }: { x: number }) => series.values[x - chart.xStart] ?? null}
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
          content={({ label }) => <Readings {...{ chart, panel, theme }} x={Number(label)} />}
        />
      </LineChart>
      {layout.isLast && (
        <p
          className="-mt-1 text-center text-soft"
          style={{ marginLeft: plot.left, width: plot.right - plot.left }}
        >
          {chart.xLabel}
        </p>
      )}
    </div>
  ));
}

type ReadingsProps = { chart: TimelineChart; panel: Panel; theme: ChartTheme; x: number };

/** A tooltip: every series' value at one step. */
function Readings({ chart, panel, theme, x }: ReadingsProps): ReactNode {
  const valueOf = (series: Series): string => reading(series, x - chart.xStart, panel.unit);
  const isShaded = ({ look }: Series): boolean | undefined =>
    chart.shaded?.spans.some(({ seat, from, to }) => seat === look && from <= x && x <= to);
  return (
    <div role="status" className="rounded-lg border bg-card py-2 pr-3 text-sm shadow-lifted">
      <p className="max-w-72 truncate pl-3 font-semibold">{`${chart.xLabel} ${x} · ${panel.title}`}</p>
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
