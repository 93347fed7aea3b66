import type { XAxisProps, YAxisProps } from "recharts";
import { formatValue, type Axis } from "@/lib/charts/layout/axis";
import type { ChartTheme } from "@/lib/charts/layout/shape";
import type { Unit } from "@/lib/engine/report/chart";

type AxisProps = Pick<
  XAxisProps & YAxisProps,
  | "domain"
  | "ticks"
  | "type"
  | "interval"
  | "axisLine"
  | "tickLine"
  | "tickSize"
  | "tick"
  | "tickFormatter"
>;

/** Makes Recharts draw exactly the axis that the layout chose. */
export function axisProps(theme: ChartTheme, axis: Axis, unit: Unit): AxisProps {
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
