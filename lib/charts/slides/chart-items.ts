import { BARS_ON_SLIDES } from "../bars/slides";
import { focusableSeats, withFocus } from "../focus";
import { NOTHING_YET } from "../kind";
import { kindOf, type Chart } from "../kinds";
import { group, stack, type Box, type ChartTheme, type Drawing } from "../layout/shape";
import { MATRIX_ON_SLIDES } from "../matrix/slides";
import { drawBody, drawKey } from "../picture/svg";
import { TIMELINE_ON_SLIDES } from "../timeline/slides";
import type { Part } from "./chart-xml";
import { COLOURS, fitted, heightOf, widthOf, words, type Item } from "./items";
import type { SlideOptions } from "./options";

/** The kinds that do something of their own on slides. */
const OPTIONS: { [C in Chart as C["kind"]]?: SlideOptions<C> } = {
  bars: BARS_ON_SLIDES,
  matrix: MATRIX_ON_SLIDES,
  timeline: TIMELINE_ON_SLIDES,
};

const slideOptionsOf = (chart: Chart): SlideOptions<Chart> => OPTIONS[chart.kind] ?? {};

export function chartItems(chart: Chart, theme: ChartTheme, box: Box): Item[] {
  if (kindOf(chart).isBlank?.(chart)) {
    return [words(NOTHING_YET, box, { size: 24, colour: COLOURS.soft, align: "center" })];
  }
  const choices = focusableSeats(chart).map((seat) => ({ seat, name: theme.nameOf(seat) }));
  return itemsOf(chart, theme, box).map((item, index): Item => {
    if (item.kind !== "figure" || choices.length === 0) return item;
    return {
      ...item,
      focus: { choices, on: (seat) => itemsOf(withFocus(chart, seat), theme, box)[index] },
    };
  });
}

function itemsOf(whole: Chart, theme: ChartTheme, box: Box): Item[] {
  const options = slideOptionsOf(whole);
  const chart = options.plain?.(whole) ?? whole;
  if (options.items) return options.items(chart, theme, box);
  const draw = (): Drawing => drawFigure(chart, theme, box, options.keyCorner ?? 0);
  const powerpoint = (): Part[] | undefined => options.powerpoint?.(chart, theme, box);
  return [{ kind: "figure", box, alt: chart.title, draw, powerpoint }];
}

/** The chart as its SVG download draws it. */
function drawFigure(chart: Chart, paper: ChartTheme, box: Box, keyCorner: number): Drawing {
  const [room, width] = [heightOf(box), widthOf(box)];
  const { shapes, height } = fitted(paper, room, (theme) => {
    const key = drawKey(chart, theme, width);
    const spare = width - key.width;
    if (spare > width * (1 - keyCorner) && keyCorner > 0) {
      const body = drawBody(chart, theme, room, width);
      return { ...body, shapes: [...body.shapes, group(spare, -theme.em * 0.3, key.shapes)] };
    }
    return stack([key, drawBody(chart, theme, room - key.height, width)]);
  });
  return { shapes: [group(0, (room - height) / 2, shapes)], height: Math.max(room, height) };
}
