"use client";

import dynamic from "next/dynamic";
import { startTransition, useCallback, useState } from "react";
import type { ComponentType, ReactNode, RefCallback } from "react";
import type { Mark } from "@/lib/charts/description";
import { withFocus } from "@/lib/charts/focus";
import { NOTHING_YET } from "@/lib/charts/kind";
import { kindOf, type Chart } from "@/lib/charts/kinds";
import { badge, markWords } from "@/lib/charts/layout/marks";
import type { ChartTheme } from "@/lib/charts/layout/shape";
import { MatrixScreen } from "@/lib/charts/matrix/screen";
import { CueLink } from "@/lib/charts/screen/cue-link";
import { DrawnChart, type ScreenProps } from "@/lib/charts/screen/drawn-chart";
import { FocusContext } from "@/lib/charts/screen/focus-handles";
import { Swatch } from "@/lib/charts/screen/shapes";
import type { Board } from "@/lib/engine/report/report";
import { screenTheme } from "./screen-theme";
import { atSeat, type Seat } from "@/lib/engine/seat";
import { useTableNames } from "../table/seats";

const PLACEHOLDER = <div className="h-80" />;

/** Only timelines use Recharts, which is most of the page's script, so no other chart waits for it. */
const LOADERS = { timeline: () => import("@/lib/charts/timeline/screen") };

/** The kinds that have a screen component of their own. */
const SCREENS: { [C in Chart as C["kind"]]?: ComponentType<ScreenProps<C>> } = {
  matrix: MatrixScreen,
  timeline: dynamic(LOADERS.timeline, { loading: () => PLACEHOLDER }),
};

export function preloadScreen(kind: Chart["kind"] | undefined): void {
  // If this fails, the first chart of the kind asks again.
  LOADERS[kind as keyof typeof LOADERS]?.().catch(() => undefined);
}

/**
 * A chart's key and plot, as wide as its parent. It takes names from the nearest
 * `TableNamesContext`.
 */
export function ChartView({ chart }: { chart: Chart }): ReactNode {
  const [width, measure] = useWidth();
  // What it holds never sets its width, or a chart drawn for a wider window would hold the page open.
  return (
    <div ref={measure} className="contain-inline-size">
      {width ? <Plot chart={chart} width={width} /> : PLACEHOLDER}
    </div>
  );
}

export function BoardView({ board }: { board: Board }): ReactNode {
  const [width, measure] = useWidth();
  const usual = useChartTheme(width);
  // A few rows on a laptop leave room for larger type.
  const theme = board.rows.length <= 7 && width > 800 ? { ...usual, em: 17 } : usual;
  return (
    <div ref={measure} style={{ fontSize: theme.em }} translate="no">
      {width > 0 && <MatrixScreen chart={board} theme={theme} width={width} />}
    </div>
  );
}

function useChartTheme(width: number): ChartTheme {
  const { occupants } = useTableNames();
  // A wide window is most likely on a projector.
  const em = Math.round(Math.min(18, Math.max(12, 9 + width / 180)));
  return screenTheme(em, (seat) => atSeat(occupants, seat).name);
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
  const [seat, move] = useState<Seat | null>(null);
  const kind = kindOf(chart);
  if (kind.isBlank?.(chart)) return <p className="py-12 text-center text-soft">{NOTHING_YET}</p>;
  const key = kind.key?.(chart, theme) ?? [];
  const Screen = (SCREENS[chart.kind] ?? DrawnChart) as ComponentType<ScreenProps<Chart>>;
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
      <FocusContext value={{ seat, move }}>
        <Screen chart={withFocus(chart, seat)} theme={theme} width={width} />
      </FocusContext>
      {chart.marks && <Marks marks={chart.marks} theme={theme} />}
    </div>
  );
}

function Marks({ marks, theme }: { marks: Mark[]; theme: ChartTheme }): ReactNode {
  if (marks.length === 0) return null;
  return (
    <ol aria-label="Turning points and bookmarks" className="mt-2 space-y-1">
      {marks.map((mark, index) => (
        <li key={index} className="flex items-start gap-1 leading-tight wrap-anywhere">
          <Swatch theme={theme} shapes={badge(theme, 0, 0, mark, index)} />
          <CueLink cue={{ turn: mark.step }} className="hover:underline">
            {markWords(theme, mark)}
          </CueLink>
        </li>
      ))}
    </ol>
  );
}
