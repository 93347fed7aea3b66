// The one table whose game the default deck tells.

import { orderBy, range } from "es-toolkit";
import { stepName } from "@/lib/analysis/table/bookmarks";
import { renderPhrase, type Box } from "@/lib/charts/layout/shape";
import { COLOURS, type Item } from "@/lib/charts/slides/items";
import type { Game } from "@/lib/engine/game";
import { alike, atMost, strip, tiles } from "./cards";
import { lightened, type FramedChart } from "./chart-slide";
import { framed, type Framing } from "./frame";
import type { ShownTable } from "./shown-table";
import type { DeckSlide, Slide } from "./slide";
import { framedChart, framedChief, keyMoments, MOST_NUMBERED, repaintable } from "./table-slides";
import { firstWithin, MOST_WORDS } from "./word-count";

const SECTION = "One table’s story";
const WHEN_WIDTH = 220;

/** People before bots; then the instructor's choice; then a whole game in which much happened. */
function storyTable(game: Game, tables: ShownTable[]): ShownTable | undefined {
  const rated = tables.map((table) => ({
    table,
    people: Number(!table.simulated),
    bookmarks: table.bookmarks?.length ?? 0,
    ended: ["playing", "stopped", "finished"].indexOf(table.status),
    points: game.report.turningPoints?.(table.record).length ?? 0,
    moments: game.report.moments(table.record).filter(({ secret }) => !secret).length,
  }));
  return orderBy(rated, ["people", "bookmarks", "ended", "points", "moments"], ["desc"])[0]?.table;
}

/** The same chart, and then with who held each seat left to the notes. */
function versionsOf(full: FramedChart): FramedChart[] {
  const light = lightened(full);
  const { footnote, notes, ...rest } = light.framing;
  if (!footnote) return [light];
  const more = [footnote, ...(notes.more ?? [])];
  return [light, { ...light, framing: { ...rest, notes: { ...notes, more } } }];
}

function momentsSlide(framing: Framing, moments: { when: string; text: string }[]): Slide {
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

/** For a table whose chart is too much to read, or a game that has none. */
function toldInWords(game: Game, table: ShownTable, given?: Framing): Slide | undefined {
  const { record, theme, number } = table;
  const last = game.report
    .moments(record)
    .filter(({ secret }) => !secret)
    .map(({ when, text }) => ({ step: when.turn, when: `${stepName(game)} ${when.turn}`, text }))
    .reverse();
  const chosen = keyMoments(game, table);
  const all = chosen.length > 0 ? chosen : last;
  const framing = {
    caption: given?.caption,
    title: given?.title ?? `Table ${number}: what happened`,
    question: "What did you mean, and what did the others see?",
    notes: given?.notes ?? {},
  };
  return firstWithin(MOST_WORDS, range(Math.min(MOST_NUMBERED, all.length), 0, -1), (count) =>
    momentsSlide(
      framing,
      all
        .slice(0, count)
        .reverse()
        .sort((a, b) => a.step - b.step)
        .map(({ when, text }) => ({ when, text: renderPhrase(theme, text) })),
    ),
  );
}

export function storySlides(game: Game, tables: ShownTable[]): DeckSlide[] {
  const table = storyTable(game, tables);
  if (!table || game.report.turns(table.record.state) === 0) return [];
  const charts = game.report.charts(table.record);
  const own = game.report.slide?.(table.record);
  const chiefs = [own, charts[0]].flatMap((chart) =>
    chart ? range(MOST_NUMBERED, -1, -1).map((most) => framedChief(game, table, chart, most)) : [],
  );
  const second = charts.filter(({ id }) => id === game.report.lesson.storyChart);
  const within = (versions: FramedChart[]): Slide | undefined =>
    firstWithin(MOST_WORDS, versions.flatMap(versionsOf), repaintable);
  const slides = {
    story: within(chiefs) ?? toldInWords(game, table, chiefs[0]?.framing),
    "story-second": within(second.map((chart) => framedChart(game, table, chart))),
  };
  return Object.entries(slides).flatMap(([id, slide]) =>
    slide ? { ...slide, id, section: SECTION, inDeck: true } : [],
  );
}
