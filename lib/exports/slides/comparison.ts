// This game beside another: what is compared, and then a slide for each measure.

import { COMPARISON_SLIDE } from "@/lib/analysis/compare/chart-id";
import type { Comparison } from "@/lib/analysis/compare/comparison";
import type { ChartTheme } from "@/lib/charts/layout/shape";
import { chartSlide } from "./chart-slide";
import { framed, joined } from "./frame";
import { COLOURS, heightOf, words, type Item } from "@/lib/charts/slides/items";
import type { DeckSlide, Slide } from "./slide";

const SECTION = "Comparison";
const GAP = 16;
const PADDING = 28;

function opening({ sides, cautions, charts, caption }: Comparison): Slide {
  const framing = {
    caption,
    title: "What is compared",
    summary:
      charts.length > 0 ? (cautions[0] ?? "") : "Each side needs a table whose game is over.",
    question: "What do you expect to differ, and why?",
    notes: cautions.slice(charts.length > 0 ? 1 : 0),
  };
  return framed(framing, (room) => {
    const height = Math.min(180, heightOf(room) / sides.length);
    const first = room.top + (heightOf(room) - height * sides.length) / 2;
    return sides.flatMap(({ label, facts, options }, index): Item[] => {
      const box = {
        ...room,
        top: first + index * height,
        bottom: first + (index + 1) * height - GAP,
      };
      const within = { ...box, left: box.left + PADDING, right: box.right - PADDING };
      const middle = (box.top + box.bottom) / 2;
      const detail = joined(facts, ...options.filter((option) => !label.includes(option)));
      return [
        { kind: "block", box, colour: COLOURS.paper },
        words(label, { ...within, top: middle - 52, bottom: middle }, { size: 40, bold: true }),
        words(
          detail,
          { ...within, top: middle, bottom: middle + 50 },
          { size: 26, colour: COLOURS.soft },
        ),
      ];
    });
  });
}

export function comparisonSlides(comparison: Comparison, theme: ChartTheme): DeckSlide[] {
  const { charts, caption, cautions } = comparison;
  return [
    { ...opening(comparison), id: COMPARISON_SLIDE, section: SECTION },
    ...charts.map((chart) => ({
      ...chartSlide(chart, theme, { caption, title: chart.title, notes: cautions }),
      id: `${COMPARISON_SLIDE}-${chart.id}`,
      section: SECTION,
    })),
  ];
}
