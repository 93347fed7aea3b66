// The debrief as a lesson: who won, a guess, the idea, the class's own evidence, one table's story,
// and what to take to work. The ids of those slides name their parts in the lesson, so that an
// instructor's order still holds for the next class.

import { isComparison } from "@/lib/analysis/compare/chart-id";
import { rankedFindings } from "@/lib/analysis/findings";
import type { Game } from "@/lib/engine/game";
import { counted } from "@/lib/engine/phrase";
import type { Finding } from "@/lib/engine/report/finding";
import { awaitsReveal } from "@/lib/engine/reveal";
import type { ExportData } from "../export-data";
import { arrange, isPicked } from "./arrange";
import { closingSlide } from "./lesson/closing";
import { comparisonSlides } from "./comparison";
import { coverSlide } from "./lesson/cover";
import { answerSlide, findingSlide, guessSlide } from "./lesson/finding-slides";
import { joined } from "./frame";
import { ideaSlide } from "./lesson/idea";
import { ownSlide } from "./own";
import { resultSlides } from "./results";
import { shownTables, type ShownTable } from "./shown-table";
import type { Deck, DeckSlide, Slide } from "./slide";
import { storySlides } from "./lesson/story";
import { tableSlides } from "./table-slides";
import { whoWonSlide } from "./lesson/who-won";
import { MOST_WORDS, wordCount } from "./word-count";

const MOST_IDEAS = 2;
/** With the one that the room guesses. */
const MOST_FINDINGS = 4;
/** An experiment leads, but leaves room for what the whole class did. */
const MOST_OF_EXPERIMENT = 2;

const placed = (section: string, id: string, slide: Slide, inDeck = true): DeckSlide => ({
  ...slide,
  id,
  section,
  inDeck,
});

const isReadable = (slide: Slide): boolean => wordCount(slide) <= MOST_WORDS;

function guessSlides(finding: Finding, caption: string): DeckSlide[] {
  return (["guess", "answer"] as const).map((kind) => {
    const slide = (kind === "guess" ? guessSlide : answerSlide)(finding, caption, null);
    return placed("A guess", kind, { ...slide, source: { kind, finding, caption } });
  });
}

/** The answer must leave room for the room's votes. */
function canBeGuessed(finding: Finding, caption: string): boolean {
  const { answer, options } = finding.guess;
  const tallies = [null, options.map(() => 1)];
  return (
    answer !== null &&
    [guessSlide, answerSlide].every((make) =>
      tallies.every((tally) => isReadable(make(finding, caption, tally))),
    )
  );
}

/** The strongest finding that has an answer is guessed, and the next strongest are ticked. */
function evidence(
  findings: Finding[],
  caption: string,
  asked?: string,
): Record<"guess" | "rest", DeckSlide[]> {
  const guessed =
    findings.find(({ chart }) => chart.id === asked) ??
    findings.find((finding) => canBeGuessed(finding, caption));
  const ticked = guessed ? [guessed] : [];
  const rest = findings
    .filter((finding) => finding !== guessed)
    .map((finding) => {
      const slide = findingSlide(finding, caption);
      const compares = isComparison(finding.chart);
      const comparing = ticked.filter(({ chart }) => isComparison(chart)).length;
      const inDeck =
        ticked.length < MOST_FINDINGS &&
        !(compares && comparing >= MOST_OF_EXPERIMENT) &&
        isReadable(slide);
      if (inDeck) ticked.push(finding);
      return placed(
        compares ? "The experiment" : "Findings",
        `finding-${finding.chart.id}`,
        slide,
        inDeck,
      );
    });
  return { guess: guessed ? guessSlides(guessed, caption) : [], rest };
}

/** Even the lesson's ideas could tell those who are still bargaining what to look for. */
const isUnrevealed = (game: Game, tables: ShownTable[]): boolean =>
  game.reveal !== undefined && tables.every(({ record }) => awaitsReveal(game, record.state));

const allTables = (game: Game, { tables, pooled = [] }: ExportData): ShownTable[] =>
  shownTables(game, [...tables, ...pooled]);

/** Only a table that is in the room has slides of its own. */
const ownTables = ({ tables }: ExportData, all: ShownTable[]): ShownTable[] =>
  all.slice(0, tables.length);

function lessonSlides(game: Game, exportData: ExportData, tables: ShownTable[]): DeckSlide[] {
  const { about, report } = game;
  const caption = joined(
    about.title,
    counted(tables.length, "table"),
    tables.length > exportData.tables.length && "sections pooled",
    exportData.simulated && "simulated",
  );
  const { guess, rest } = evidence(rankedFindings(game, tables), caption, exportData.guessed);
  const cover = placed("Overview", "cover", coverSlide(game, exportData));
  if (isUnrevealed(game, tables)) return [cover];
  const ideas = report.lesson.ideas.map((idea, index) =>
    placed("The idea", `idea-${idea.id}`, ideaSlide(idea), index < MOST_IDEAS),
  );
  const overTime = report.classOverTime?.(tables.map(({ record }) => record));
  return [
    cover,
    placed("Overview", "who-won", whoWonSlide(game, tables, caption)),
    ...resultSlides(tables, caption).map((slide, page) =>
      placed("Overview", `results-${page + 1}`, slide, false),
    ),
    ...guess,
    ...ideas.slice(0, 1),
    ...(overTime ? [placed("The idea", "over-time", findingSlide(overTime, caption))] : []),
    ...ideas.slice(1),
    ...rest,
    ...(exportData.comparison ? comparisonSlides(exportData.comparison) : []),
    ...storySlides(game, ownTables(exportData, tables)),
    placed("To close", "closing", closingSlide(report.lesson)),
  ];
}

/** All that a presenter can choose from, in the default order. */
export function everySlide(game: Game, exportData: ExportData): DeckSlide[] {
  const tables = allTables(game, exportData);
  const each = isUnrevealed(game, tables)
    ? []
    : ownTables(exportData, tables).flatMap((table) => tableSlides(game, table));
  return lessonSlides(game, exportData, tables).toSpliced(-1, 0, ...each);
}

function chosenSlides(game: Game, exportData: ExportData): DeckSlide[] {
  const { plan } = exportData;
  // A simulation of a thousand tables need not lay out each, only to leave it out.
  if (!plan) {
    return lessonSlides(game, exportData, allTables(game, exportData)).filter(
      ({ inDeck }) => inDeck,
    );
  }
  const all = arrange(everySlide(game, exportData), plan.own.map(ownSlide), plan.order);
  const picked = all.filter((slide) => isPicked(plan.picks, slide));
  // A file with no pages does not open.
  return picked.length > 0 ? picked : all.filter(({ cover }) => cover);
}

/** What the PDF and the PowerPoint deck hold. */
export function describeDeck(game: Game, exportData: ExportData): Deck {
  const { title, simulated } = exportData;
  return {
    title: joined(`${game.about.title} debrief`, title, simulated && "simulated"),
    slides: chosenSlides(game, exportData),
  };
}
