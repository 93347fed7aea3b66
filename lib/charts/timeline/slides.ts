import type { Box, ChartTheme } from "../layout/shape";
import { COLOURS, fitted, heightOf, widthOf, words, type Item } from "../slides/items";
import type { SlideOptions } from "../slides/options";
import type { TimelineChart } from "./chart";
import { layOutTimeline } from "./layout";
import { panelFigure } from "./powerpoint";
import { timelineViews } from "./thumbnails";

function stackedPanels(chart: TimelineChart, paper: ChartTheme, box: Box): [Item[], ChartTheme] {
  const { theme, layouts } = fitted(paper, heightOf(box), (theme) => {
    const layouts = layOutTimeline(chart, theme, widthOf(box), heightOf(box) - theme.em);
    return { theme, layouts, height: layouts.reduce((sum, { height }) => sum + height, theme.em) };
  });
  let bottom = box.top;
  const items = layouts.flatMap((layout): Item[] => {
    const own = { ...box, top: bottom, bottom: (bottom += layout.height) };
    const [left, right] = [box.left + layout.plot.left, box.left + layout.plot.right];
    const under = { left, right, top: bottom - theme.em * 0.3, bottom: bottom + theme.em };
    const style = { size: theme.em, colour: COLOURS.soft, align: "center" } as const;
    return [
      panelFigure({ box: own, theme, layout, chart }, true),
      ...(layout.isLast ? [words(chart.xLabel, under, style)] : []),
    ];
  });
  return [items, theme];
}

export const TIMELINE_ON_SLIDES: SlideOptions<TimelineChart> = {
  thumbnails: timelineViews,
  items(chart, theme, box) {
    if (chart.panels.length <= 2) return stackedPanels(chart, theme, box)[0];
    // Three panels in one column would need small type, so the first has a column to itself.
    const middle = (box.left + box.right) / 2;
    const first = { ...chart, panels: chart.panels.slice(0, 1) };
    const rest = { ...chart, panels: chart.panels.slice(1) };
    const [right, sameSize] = stackedPanels(rest, theme, { ...box, left: middle + 16 });
    const [left] = stackedPanels(first, sameSize, { ...box, right: middle - 16 });
    return [...left, ...right];
  },
};
