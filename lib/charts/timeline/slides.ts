import { fitted, heightOf, widthOf } from "../slides/items";
import type { SlideOptions } from "../slides/options";
import type { TimelineChart } from "./chart";
import { heightOfAll } from "./draw";
import { layOutTimeline } from "./layout";
import { panelFigure } from "./powerpoint";

export const TIMELINE_ON_SLIDES: SlideOptions<TimelineChart> = {
  items(chart, paper, room) {
    const { theme, layouts } = fitted(paper, heightOf(room), (theme) => {
      const layouts = layOutTimeline(chart, theme, widthOf(room), heightOf(room));
      return { theme, layouts, height: heightOfAll(layouts) };
    });
    return layouts.map((layout) => {
      const { left, right, top, bottom } = layout.frame;
      const across = { left: room.left + left, right: room.left + right };
      const box = { ...across, top: room.top + top, bottom: room.top + bottom };
      return panelFigure({ box, theme, layout, chart });
    });
  },
};
