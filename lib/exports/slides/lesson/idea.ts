import { LINE_HEIGHT, type Box } from "@/lib/charts/layout/shape";
import { COLOURS, words, type Item, type Words } from "@/lib/charts/slides/items";
import type { Idea, IdeaPanel } from "@/lib/engine/report/lesson";
import { alike, strip, tiles } from "../cards";
import { framed } from "../frame";
import type { Slide } from "../slide";

const GROUNDS = [COLOURS.accent, "#8a3f1d", "#27466e"];
const MARGIN = 32;
const SOURCE_HEIGHT = 52;

const atTop = (text: Words): Words => ({
  ...text,
  box: { ...text.box, bottom: text.box.top + text.lines.length * text.size * LINE_HEIGHT + 1 },
});

export function ideaSlide({ title, panels, source, notes }: Idea): Slide {
  return framed({ caption: "The idea", title, notes }, (room) => {
    const above = { ...room, top: room.top + 16, bottom: room.bottom - SOURCE_HEIGHT };
    const boxes = tiles(above, panels.length, panels.length, 28);
    const row = (part: keyof IdeaPanel, from: number, to: number): [string, Box][] =>
      boxes.map((box, index) => [panels[index]?.[part] ?? "", strip(box, from, to, MARGIN)]);
    return [
      ...boxes.flatMap((box, index): Item[] => [
        { kind: "block", box, colour: COLOURS.paper },
        { kind: "block", box: strip(box, 0, 0.27), colour: GROUNDS[index] ?? COLOURS.accent },
        { kind: "block", box: strip(box, 0.76, 0.764, MARGIN), colour: COLOURS.soft },
      ]),
      ...alike(row("name", 0.04, 0.23), { size: 68, bold: true, colour: COLOURS.white }),
      ...alike(row("meaning", 0.34, 0.73), { size: 42 }).map(atTop),
      ...alike(row("example", 0.79, 0.97), { size: 28, colour: COLOURS.soft }),
      words(
        `After ${source}`,
        { ...room, top: above.bottom + 12 },
        { size: 22, colour: COLOURS.soft },
      ),
    ];
  });
}
