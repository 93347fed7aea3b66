import type { ReactNode } from "react";
import { kindOf, type Chart } from "../kinds";
import { rect, renderPhrase, type ChartTheme } from "../layout/shape";
import { CueLink } from "./cue-link";
import { LineHandles, NameHandles } from "./focus-handles";
import { Shapes } from "./shapes";

export type ScreenProps<Description> = { chart: Description; theme: ChartTheme; width: number };

/** A chart as the shapes that it draws, for a kind that has no screen component of its own. */
export function DrawnChart({ chart, theme, width }: ScreenProps<Chart>): ReactNode {
  const { draw, readings, screenHeight = 25 } = kindOf(chart);
  const {
    shapes,
    height,
    spots,
    handles = [],
  } = draw(chart, theme, width, theme.em * screenHeight);
  const role = spots ? "group" : "img";
  return (
    <div className="relative">
      <svg role={role} aria-label={chart.title} width={width} height={height} overflow="visible">
        <desc>
          {[renderPhrase(theme, chart.summary), ...(readings?.(chart, theme) ?? [])].join(" ")}
        </desc>
        <Shapes shapes={shapes} />
        {spots?.map(({ box, label, cue }, index) => (
          <CueLink key={index} cue={cue} label={label}>
            <rect {...rect(box, {}).attributes} className="fill-transparent hover:fill-ink/15">
              <title>{label}</title>
            </rect>
          </CueLink>
        ))}
        <LineHandles handles={handles} />
      </svg>
      <NameHandles handles={handles} theme={theme} />
    </div>
  );
}
