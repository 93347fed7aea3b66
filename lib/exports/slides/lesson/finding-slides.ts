// A finding, and the two slides by which a room guesses one before it sees it.

import { compact, sum } from "es-toolkit";
import { renderPhrase, type Box } from "@/lib/charts/layout/shape";
import { chartItems } from "@/lib/charts/slides/chart-items";
import { COLOURS, widthOf, words, type Item } from "@/lib/charts/slides/items";
import { counted } from "@/lib/engine/phrase";
import type { Finding, Guess } from "@/lib/engine/report/finding";
import { alike, atMost, strip, tiles } from "../cards";
import { chartSlide, lightened, slideTheme } from "../chart-slide";
import { framed, joined } from "../frame";
import type { Slide } from "../slide";

/** The room's votes for each option. Null where nobody votes on a device, as in a download. */
export type Tally = number[] | null;

const THEME = slideTheme([]);
const TALLY_WIDTH = 340;
const OTHER_BAR = "#a39c8e";

/** The chart's summary, unless the notes have it: then it is the title again, in counts. */
function ownSummary({ chart, notes }: Pick<Finding, "chart" | "notes">): string | undefined {
  const summary = renderPhrase(THEME, chart.summary);
  return notes.caution?.includes(summary) ? undefined : summary;
}

export function findingSlide({ chart, notes, scope }: Finding, source: string): Slide {
  const caption = joined(source, scope);
  const { title, question } = chart;
  const framing = { caption, title, summary: ownSummary({ chart, notes }), question, notes };
  return chartSlide(lightened({ chart, names: [], framing }));
}

/** It shows how many have voted and not how, or the late would follow the early. */
export function guessSlide({ guess }: Finding, caption: string, tally: Tally): Slide {
  const { question, options, answer } = guess;
  const framing = {
    caption,
    title: "Before you see it, guess",
    question: tally
      ? `Answer on your device. ${counted(sum(tally), "answer")} so far.`
      : "Hands up for each answer.",
    notes: {
      ask: "Have everyone commit to an answer. Then ask one person on each side for their reason.",
      point:
        "People remember a result better when they have guessed it first, and best when they were wrong.",
      more: answer === null ? [] : [`The next slide shows the answer: ${options[answer]}.`],
    },
  };
  return framed(framing, (room) => {
    const columns = options.length === 4 ? 2 : options.length;
    const boxes = tiles(strip(room, 0.46, 0.94), options.length, columns, 24);
    return [
      words(question, strip(room, 0.02, 0.42), { size: 56, bold: true, colour: COLOURS.accent }),
      ...boxes.map((box): Item => ({ kind: "block", box, colour: COLOURS.paper })),
      ...alike(
        boxes.map((box, index) => [options[index] ?? "", strip(box, 0.05, 0.95, 24)]),
        { size: 44, bold: true, align: "center" },
      ),
    ];
  });
}

function tallyItems({ options, answer }: Guess, tally: number[], panel: Box): Item[] {
  const below = atMost(options.length * 130, strip(panel, 0.14, 0.98, 20));
  const rows = tiles(below, options.length, 1, 8);
  const most = Math.max(...tally);
  return [
    { kind: "block", box: panel, colour: COLOURS.paper },
    words("You guessed", strip(panel, 0.02, 0.13, 20), { size: 30, bold: true }),
    ...alike(
      rows.map((row, index) => [
        `${options[index]}${index === answer ? " (correct)" : ""}`,
        strip(row, 0, 0.55),
      ]),
      { size: 24 },
    ),
    ...rows.flatMap((row, index): Item[] => {
      const votes = tally[index] ?? 0;
      const lane = strip(row, 0.57, 0.9);
      const right = lane.left + 3 + ((widthOf(lane) - 70) * votes) / most;
      const colour = index === answer ? COLOURS.accent : OTHER_BAR;
      return [
        { kind: "block", box: { ...lane, right }, colour },
        words(`${votes}`, { ...lane, left: right + 10 }, { size: 26, bold: true }),
      ];
    }),
  ];
}

export function answerSlide(finding: Finding, source: string, tally: Tally): Slide {
  const { chart, guess, notes, scope } = finding;
  const caption = joined(source, scope);
  const { title, question } = chart;
  if (!tally || sum(tally) === 0) {
    const summary = `The answer: ${guess.options[guess.answer ?? -1] ?? "none of them"}`;
    const more = compact([ownSummary(finding)]);
    const framing = { caption, title, summary, question, notes: { ...notes, more } };
    return chartSlide({ chart, names: [], framing });
  }
  return framed({ caption, title, question, notes }, (room) => {
    const split = room.left + TALLY_WIDTH;
    return [
      ...tallyItems(guess, tally, { ...room, right: split }),
      ...chartItems(chart, THEME, { ...room, left: split + 28 }),
    ];
  });
}
