// This game beside another: what is compared, and then a slide for each measure.

import { COMPARISON_SLIDE } from "@/lib/analysis/compare/chart-id";
import type { Comparison } from "@/lib/analysis/compare/comparison";
import { renderPhrase } from "@/lib/charts/layout/shape";
import { chartSlide, slideTheme } from "./chart-slide";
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
    notes: { caution: cautions.slice(charts.length > 0 ? 1 : 0).join(" ") },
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

/** The instructor asked for them, so they are ticked. */
export function comparisonSlides(comparison: Comparison): DeckSlide[] {
  const { charts, caption, cautions } = comparison;
  const place = { section: SECTION, inDeck: true };
  return [
    { ...opening(comparison), id: COMPARISON_SLIDE, ...place },
    ...charts.map((chart) => {
      const { title, question } = chart;
      const summary = renderPhrase(slideTheme([]), chart.summary);
      const notes = { ask: question, caution: cautions.join(" ") };
      const framing = { caption, title, summary, question, notes };
      const slide = chartSlide({ chart, names: [], framing });
      return { ...slide, id: `${COMPARISON_SLIDE}-${chart.id}`, ...place };
    }),
  ];
}
