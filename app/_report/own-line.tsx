import type { ReactNode } from "react";
import { Shapes } from "@/lib/charts/screen/shapes";
import type { TimelineChart } from "@/lib/charts/timeline/chart";
import { drawTimeline } from "@/lib/charts/timeline/draw";
import { lastReading } from "@/lib/charts/timeline/traces";
import { screenTheme } from "@/app/_ui/charts/screen-theme";

const HEIGHT = 380;
const THEME = screenTheme(13, (seat) => `Seat ${seat}`);

/** Drawn on the server, once for a phone and once for a laptop, so that no chart library is sent. */
export function OwnLine({ chart, wide = 700 }: { chart: TimelineChart; wide?: number }): ReactNode {
  const label = chart.panels
    .map((panel) => {
      const ends = panel.series.map((one) => `${one.label} ${lastReading(one, panel)}`);
      return `${panel.title}, at the end: ${ends.join(", ")}.`;
    })
    .join(" ");
  const drawn = (width: number, className: string): ReactNode => {
    const { shapes, height } = drawTimeline(chart, THEME, width, HEIGHT);
    return (
      <svg role="img" aria-label={label} viewBox={`0 0 ${width} ${height}`} className={className}>
        <Shapes shapes={shapes} />
      </svg>
    );
  };
  return (
    <>
      {drawn(340, "overflow-visible sm:hidden")}
      {drawn(wide, "overflow-visible max-sm:hidden")}
    </>
  );
}
