// The one table whose game the default deck tells.

import { orderBy, range } from "es-toolkit";
import { stepName } from "@/lib/analysis/table/bookmarks";
import { renderPhrase, type Box } from "@/lib/charts/layout/shape";
import { COLOURS, type Item } from "@/lib/charts/slides/items";
import type { Game } from "@/lib/engine/game";
import { alike, atMost, strip, tiles } from "../cards";
import { lightened, slideTheme, type FramedChart } from "../chart-slide";
import { framed, joined, type Framing } from "../frame";
import type { ShownTable } from "../shown-table";
import type { DeckSlide, Slide } from "../slide";
import { framedChart, framedChief, keyMoments, MOST_NUMBERED, repaintable } from "../table-slides";
import { firstWithin, MOST_WORDS } from "../word-count";

const SECTION = "One table’s story";
const MOST_LINES = 5;
const WHEN_WIDTH = 220;

/** People before bots; then the instructor's choice; then a whole game in which much happened. */
function storyTable(game: Game, tables: ShownTable[]): ShownTable | undefined {
  const rated = tables.map((table) => ({
    table,
    people: Number(!table.simulated),
    bookmarks: table.bookmarks?.length ?? 0,
    ended: ["playing", "stopped", "finished"].indexOf(table.status),
    points: Math.min(
      MOST_NUMBERED,
      (game.report.story ?? game.report.turningPoints)?.(table.record).length ?? 0,
    ),
    moments: game.report.moments(table.record).filter(({ secret }) => !secret).length,
    turns: game.report.turns(table.record.state),
  }));
  const begun = rated.filter(({ turns }) => turns > 0);
  const order = ["people", "bookmarks", "ended", "points", "moments", "turns"] as const;
  const table = orderBy(begun, [...order], ["desc"])[0]?.table;
  if (!table) return undefined;
  const names = firstNames(table.names);
  return { ...table, names, theme: slideTheme(names) };
}

/** They leave room for the chart. A name stays whole where it must, to tell two people apart. */
function firstNames(names: string[]): string[] {
  const firsts = names.map((name) => /^(\p{L}{2,}) [\p{L} -]{2,}$/u.exec(name)?.[1] ?? name);
  return new Set(firsts).size === names.length ? firsts : names;
}

/** The same chart, and then with who held each seat left to the notes. */
function versionsOf(full: FramedChart): FramedChart[] {
  const light = lightened(full);
  const { footnote, notes, ...rest } = light.framing;
  if (!footnote) return [light];
  const more = [footnote, ...(notes.more ?? [])];
  return [light, { ...light, framing: { ...rest, notes: { ...notes, more } } }];
}

function momentsSlide(framing: Framing, moments: Record<"when" | "text", string>[]): Slide {
  return framed(framing, (room) => {
    const boxes = tiles(atMost(moments.length * 150, room), moments.length, 1, 14);
    const split = room.left + WHEN_WIDTH;
    const column = (part: "when" | "text", side: Partial<Box>): [string, Box][] =>
      boxes.map((box, index) => [
        moments[index]?.[part] ?? "",
        strip({ ...box, ...side }, 0, 1, 24),
      ]);
    return [
      ...boxes.map((box): Item => ({ kind: "block", box, colour: COLOURS.paper })),
      ...alike(column("when", { right: split }), { size: 32, bold: true, colour: COLOURS.accent }),
      ...alike(column("text", { left: split }), { size: 32 }),
    ];
  });
}

/** In place of a chart. Bookmarks are kept before the game's own lines, and late lines before early. */
function toldInWords(game: Game, table: ShownTable, given?: Framing): Slide | undefined {
  const { record, theme, number, status, simulated } = table;
  const all = [...keyMoments(game, table), ...(game.report.story?.(record).toReversed() ?? [])];
  const framing = {
    caption: joined(
      game.about.title,
      record.paper && "paper cards, as recorded",
      status === "playing" && "still playing",
      status === "stopped" && "stopped early",
      simulated && "simulated",
    ),
    title: given?.title ?? `Table ${number}: what happened`,
    question: given?.question ?? "What did you mean, and what did the others see?",
    notes: given?.notes ?? {},
  };
  return firstWithin(MOST_WORDS, range(Math.min(MOST_LINES, all.length), 0, -1), (count) =>
    momentsSlide(
      framing,
      all
        .slice(0, count)
        .sort((a, b) => a.step - b.step)
        .map(({ step, text }) => ({
          when: `${stepName(game)} ${step}`,
          text: renderPhrase(theme, text),
        })),
    ),
  );
}

export function storySlides(game: Game, tables: ShownTable[]): DeckSlide[] {
  const table = storyTable(game, tables);
  if (!table) return [];
  const charts = game.report.charts(table.record);
  const own = game.report.slide?.(table.record);
  const chiefs = [own, charts[0]].flatMap((chart) =>
    chart ? range(MOST_NUMBERED, -1, -1).map((most) => framedChief(game, table, chart, most)) : [],
  );
  const second = charts.filter(({ id }) => id === game.report.lesson.storyChart);
  const within = (versions: FramedChart[]): Slide | undefined =>
    firstWithin(MOST_WORDS, versions.flatMap(versionsOf), repaintable);
  const slides = {
    story:
      (game.report.story ? undefined : within(chiefs)) ??
      toldInWords(game, table, chiefs[0]?.framing),
    "story-second": within(second.map((chart) => framedChart(game, table, chart))),
  };
  return Object.entries(slides).flatMap(([id, slide]) =>
    slide ? { ...slide, id, section: SECTION, inDeck: true } : [],
  );
}
