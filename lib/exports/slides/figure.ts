import { group } from "@/lib/charts/layout/shape";
import { stack, type Drawing } from "@/lib/charts/picture/plots";
import { drawBody, drawKey } from "@/lib/charts/picture/svg";
import { fitted } from "./chart-slide";
import { heightOf, widthOf, type Figure } from "./slide";

/** The chart as its SVG download draws it, from the top left corner of a box as wide as the slide's. */
export function drawFigure({ chart, theme: paper, box }: Figure): Drawing {
  const room = heightOf(box);
  const { shapes, height } = fitted(paper, room, (theme) => {
    const key = drawKey(chart, theme);
    const spare = widthOf(box) - key.width;
    // A short key fits at the far end of the row that heads the bars, clear of a benchmark's name.
    if (chart.kind === "bars" && spare > widthOf(box) * (chart.benchmark ? 0.8 : 0.4)) {
      const body = drawBody(chart, theme, room);
      return { ...body, shapes: [...body.shapes, group(spare, -theme.em * 0.3, key.shapes)] };
    }
    return stack([key, drawBody(chart, theme, room - key.height)]);
  });
  return { shapes: [group(0, (room - height) / 2, shapes)], height: Math.max(room, height) };
}
