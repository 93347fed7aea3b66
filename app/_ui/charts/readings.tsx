import type { ReactNode } from "react";
import { reading } from "@/lib/charts/layout/axis";
import { marker, renderPhrase, type ChartTheme } from "@/lib/charts/layout/shape";
import type { Series, Unit } from "@/lib/engine/report/chart";
import { Swatch } from "./shapes";

interface ReadingsProps {
  theme: ChartTheme;
  heading: string;
  series: Series[];
  index: number;
  unit: Unit;
  /** An extra note on one series, such as that its seat was excluded. */
  noteOn?: (series: Series) => string | undefined;
}

/** A tooltip: every series' value at one step or category. */
export function Readings({
  theme,
  heading,
  series,
  index,
  unit,
  noteOn,
}: ReadingsProps): ReactNode {
  const shown = series.filter((one) => reading(one, index, unit) !== "");
  return (
    <div role="status" className="rounded-lg border bg-card py-2 pr-3 text-sm shadow-lifted">
      <p className="max-w-72 truncate pl-3 font-semibold">{heading}</p>
      {shown.map((one, i) => (
        <p key={i} className="flex items-center gap-1 pl-1">
          <Swatch theme={theme} shapes={[marker(theme, 0, 0, one.look)]} />
          <bdi className="max-w-40 truncate">{renderPhrase(theme, one.label)}</bdi>
          <span className="text-xs text-soft">{noteOn?.(one)}</span>
          <b className="ml-auto pl-3 whitespace-nowrap tabular-nums">{reading(one, index, unit)}</b>
        </p>
      ))}
    </div>
  );
}
