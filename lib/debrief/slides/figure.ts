import { group } from "../layout/shape";
import { stack, type Drawing } from "../picture/plots";
import { drawBody, drawKey } from "../picture/svg";
import { fitted } from "./chart-slide";
import { heightOf, type Figure } from "./slide";

/** The chart as its SVG download draws it, from the top left corner of a box as wide as the slide's. */
export function drawFigure({ chart, pen: paper, box }: Figure): Drawing {
  const room = heightOf(box);
  const { shapes, height } = fitted(paper, room, (pen) => {
    const key = drawKey(chart, pen);
    return stack([key, drawBody(chart, pen, room - key.height)]);
  });
  return { shapes: [group(0, (room - height) / 2, shapes)], height: Math.max(room, height) };
}
