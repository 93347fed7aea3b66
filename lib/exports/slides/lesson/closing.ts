import type { Box } from "@/lib/charts/layout/shape";
import { COLOURS, type Item } from "@/lib/charts/slides/items";
import type { Lesson } from "@/lib/engine/report/lesson";
import { alike, atMost, strip, tiles } from "../cards";
import { framed } from "../frame";
import type { Slide } from "../slide";

const NUMBER_WIDTH = 120;

export function closingSlide({ takeaways }: Lesson): Slide {
  const framing = {
    caption: "To close",
    title: "What to take to work",
    question: "What will you do differently? Write it down.",
    notes: {
      ask: "Allow two minutes of silence to write. Then hear a few answers, and ask each: with whom, and when?",
      answers: [
        "Something general, such as “listen more”. Ask for the next meeting at which it applies.",
      ],
      point: "One small act with a date on it is worth more than agreeing with the whole list.",
      caution:
        "This advice is ours. It is not a finding about this class, whose game may have gone otherwise.",
    },
  };
  return framed(framing, (room) => {
    const boxes = tiles(atMost(takeaways.length * 168, room), takeaways.length, 1, 20);
    const number = (box: Box): Box => ({ ...box, right: box.left + NUMBER_WIDTH });
    const row = (part: "advice" | "detail", from: number, to: number): [string, Box][] =>
      boxes.map((box, index) => [
        takeaways[index]?.[part] ?? "",
        strip({ ...box, left: number(box).right }, from, to, 32),
      ]);
    return [
      ...boxes.flatMap((box): Item[] => [
        { kind: "block", box, colour: COLOURS.paper },
        { kind: "block", box: number(box), colour: COLOURS.accent },
      ]),
      ...alike(
        boxes.map((box, index) => [`${index + 1}`, number(box)]),
        { size: 64, bold: true, colour: COLOURS.onAccent, align: "center" },
      ),
      ...alike(row("advice", 0.12, 0.54), { size: 42, bold: true }),
      ...alike(row("detail", 0.54, 0.88), { size: 32, colour: COLOURS.soft }),
    ];
  });
}
