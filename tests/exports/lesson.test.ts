import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import type { BarChart } from "@/lib/charts/bars/chart";
import { toXml } from "@/lib/charts/picture/xml";
import type { Figure } from "@/lib/charts/slides/items";
import type { TimelineChart } from "@/lib/charts/timeline/chart";
import { makeDocument } from "@/lib/exports/document";
import type { TableExportData } from "@/lib/exports/export-data";
import { arrange } from "@/lib/exports/slides/arrange";
import { describeDeck, everySlide } from "@/lib/exports/slides/deck";
import { answerSlide } from "@/lib/exports/slides/lesson/finding-slides";
import { ownSlide } from "@/lib/exports/slides/own";
import { painted, paintDeck, repaint } from "@/lib/exports/slides/painted";
import { PAGE, type DeckSlide } from "@/lib/exports/slides/slide";
import { wordCount } from "@/lib/exports/slides/word-count";
import { CASES, findGame, GAMES } from "../support/games";
import { classOf, cutShort, playedTables } from "./played-class";
import { readDeck, readPdf } from "./read-back";

const PNG =
  "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAQAAAADCAIAAAA7ljmRAAAAFElEQVQI12NkaGhggAEmBiSAwgEAJRwBBsC3KEYAAAAASUVORK5CYII=";
const JPEG =
  "data:image/jpeg;base64,/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAFA3PEY8MlBGQUZaVVBfeMiCeG5uePWvuZHI////////////////////////////////////////////////////2wBDAVVaWnhpeOuCguv/////////////////////////////////////////////////////////////////////////wAARCAADAAQDASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAP/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFQEBAQAAAAAAAAAAAAAAAAAAAgP/xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oADAMBAAIRAxEAPwCYBIv/2Q==";

const promotion = findGame("promotion")!;
const textOf = (svg: string) => svg.replace(/<[^>]*>|\p{Cf}/gu, " ").replace(/\s+/g, " ");
const shown = (slide: DeckSlide) => textOf(painted(slide).svg);
const ids = (slides: { id: string }[]) => slides.map(({ id }) => id);

describe.each(GAMES)("the default deck of $about.title", (game) => {
  const tables = playedTables(game, 12);
  const repeated = (count: number) =>
    Array.from({ length: count }, (_, index): TableExportData => {
      const table = tables[index % tables.length]!;
      return { ...table, record: { ...table.record, number: index + 1 } };
    });
  const four = tables.slice(4, 8);
  const classes = {
    "1 table": tables.slice(0, 1),
    "the largest table": playedTables(game, 1, 2, game.about.seats.max),
    "4 tables": four,
    "12 tables": tables,
    "20 tables": repeated(20),
    "120 tables": repeated(120),
    "a stopped class": four.map((table) => cutShort(game, table, "stopped")),
    "a class in play": four.map((table) => cutShort(game, table, "playing")),
    "a class that has not begun": four.map((table) => cutShort(game, table, "playing", 0.02)),
  };

  test.each(Object.entries(classes))("is short, whole and blames nobody, for %s", (_, tables) => {
    const { slides } = describeDeck(game, classOf(game, tables));
    expect(slides.length).toBeLessThanOrEqual(14);
    expect([...ids(slides).slice(0, 2), slides.at(-1)!.id]).toEqual([
      "cover",
      "who-won",
      "closing",
    ]);
    const names = tables
      .slice(0, 12)
      .flatMap(({ names }) => names.map((name) => name.split(" ")[0]));
    const anyName = new RegExp(`\\b(${names.join("|")})\\b`);
    for (const slide of slides) {
      const text = shown(slide);
      expect(wordCount(slide), text).toBeLessThanOrEqual(70);
      expect(text).not.toMatch(/undefined|NaN|\{\d/);
      for (const item of [slide.title, ...slide.items]) {
        if (item.kind === "words") expect(item.lines.join(" ")).not.toContain("…");
      }
      // Only the winners and one table's story have names, and neither ranks from the bottom.
      if (!/^(who-won|story)/.test(slide.id)) expect(text).not.toMatch(anyName);
      else
        expect(text).not.toMatch(/\b(worst|last place|came last|lowest|fewest|weakest|loser)\b/i);
      const { ask, point } = slide.notes;
      expect([slide.id, !!ask, !!point]).toEqual([slide.id, true, true]);
      expect(text).not.toContain(point);
    }
  });
});

test.each(CASES)("the default deck of $about.title keeps the same limits", (game) => {
  const tables = playedTables(game, 12);
  for (const count of [1, 4, 12]) {
    const { slides } = describeDeck(game, classOf(game, tables.slice(0, count)));
    expect(slides.length).toBeLessThanOrEqual(14);
    expect(ids(slides)).toEqual(expect.arrayContaining(["who-won", "story", "closing"]));
    expect(Math.max(...slides.map(wordCount))).toBeLessThanOrEqual(70);
    const ending = shown(slides.find(({ id }) => id === "who-won")!);
    expect(ending).toMatch(/after (\d+ to )?\d+ offers/i);
    expect(ending).not.toMatch(/€|points|euros/);
  }
});

test("the shares of a coalition end on its deal, whichever offer that was", () => {
  const game = CASES.find(({ about }) => about.title === "Three Festivals")!;
  for (const { record } of playedTables(game, 12)) {
    const [shares, got] = game.report.charts(record) as [TimelineChart, BarChart];
    if (shares.id !== "shares" || game.outcome(record.state)!.ending !== "deal") continue;
    expect(shares.panels[0]!.series.map(({ values }) => values.at(-1))).toEqual(
      got.series[0]!.values,
    );
  }
});

describe("a class of Promotion", () => {
  const tables = playedTables(promotion, 4);
  const exportData = classOf(promotion, tables);
  const { slides } = describeDeck(promotion, exportData);
  const deck = paintDeck(promotion, exportData);
  const paintedAs = (wanted: string) => deck.find(({ id }) => id === wanted)!;

  test("gets every part of the lesson, and the projector ticks the same slides", () => {
    expect(ids(slides).map((id) => id.replace(/^(idea|finding)-.*/, "$1"))).toEqual(
      "cover who-won guess answer idea over-time idea finding finding finding story story-second closing".split(
        " ",
      ),
    );
    expect(ids(deck.filter(({ inDeck }) => inDeck))).toEqual(ids(slides));
    expect(new Set(ids(deck)).size).toBe(deck.length);
    expect(textOf(paintedAs("story-second").svg)).toContain("The road up");
  });

  test("sees who won, and no other player", () => {
    const text = textOf(paintedAs("who-won").svg);
    const winners = tables.flatMap(({ record, names }) =>
      promotion.outcome(record.state)!.winners.map((seat) => names[seat - 1]),
    );
    const named = tables.flatMap(({ names }) => names.filter((name) => text.includes(name)));
    expect(named).toEqual(winners);
  });

  test("guesses by a show of hands, or live without seeing the others' votes", () => {
    const [guess, answer] = [paintedAs("guess"), paintedAs("answer")];
    if (guess.source?.kind !== "guess") throw new Error("The guess has no finding.");
    const { options } = guess.source.finding.guess;
    const tally = options.map((_, index) => 311 + index);
    expect(guess.svg).toContain("Hands up");
    expect(repaint(guess, { tally })).toContain("on your device");
    expect(repaint(guess, { tally })).toBe(repaint(guess, { tally: tally.toReversed() }));
    expect(textOf(repaint(answer, { tally }))).toMatch(/You guessed.* 311 312 /);
    expect(repaint(answer, { tally: tally.map(() => 0) })).toBe(answer.svg);
  });

  test("has room for the whole chart beside its votes", () => {
    const { source } = paintedAs("answer");
    if (source?.kind !== "answer") throw new Error("The answer has no finding.");
    const figure = answerSlide(source.finding, "", [1, 2]).items.find(
      ({ kind }) => kind === "figure",
    ) as Figure;
    const svg = figure.draw().shapes.map(toXml).join("");
    const xs = [...svg.matchAll(/ x2?="([\d.]+)"/g)].map(([, x]) => Number(x));
    expect(figure.box.left + Math.max(...xs)).toBeLessThanOrEqual(PAGE.right);
  });

  test.each([1, 4])("hears the story of table %i if the instructor bookmarked it", (number) => {
    const bookmarks = [
      { at: 1, gameEvents: 40, text: "A bold offer", note: "Ask her", secret: false },
      { at: 2, gameEvents: 50, text: "A private word", note: "", secret: true },
    ] as never;
    const marked = tables.with(number - 1, { ...tables[number - 1]!, bookmarks });
    const story = describeDeck(promotion, classOf(promotion, marked)).slides.find(
      ({ id }) => id === "story",
    )!;
    expect(shown(story)).toMatch(new RegExp(`Table ${number}:.*A bold offer`));
    expect(shown(story)).not.toMatch(/Ask her|A private word/);
    expect(story.notes.more!.join()).toContain("Ask her");
  });

  test("downloads as the instructor arranged it, with their own text and pictures", async () => {
    const picture = (href: string) => ({ href, width: 4, height: 3 });
    const own = [
      { id: "a", title: "R&D <b>", text: "One\nTwo", picture: picture(PNG) },
      { id: "b", title: "A photo", text: "", picture: picture(JPEG) },
    ];
    const picks = Object.fromEntries(ids(slides.slice(1, -1)).map((id) => [id, false]));
    const plan = {
      picks: { ...picks, "results-1": true },
      order: ["cover", "closing", "b", "a"],
      own,
    };
    const titles = ["Promotion", "Results in full", "What to take to work", "A photo", "R&D <b>"];
    const pptx = await makeDocument("pptx", { ...exportData, plan });
    expect(readDeck(pptx).map(({ title }) => title)).toEqual(titles);
    expect(readDeck(pptx)[4]!.texts).toEqual(expect.arrayContaining(["One", "Two"]));
    expect(Object.keys(unzipSync(pptx)).filter((name) => /media\/./.test(name))).toHaveLength(2);
    const pdf = await makeDocument("pdf", { ...exportData, plan });
    expect(await readPdf(pdf)).toEqual(titles.map((title) => expect.stringContaining(title)));
    expect(Buffer.from(pdf).toString("latin1")).toMatch(
      /\/Subtype \/Image[^]*\/DCTDecode|\/DCTDecode[^]*\/Subtype \/Image/,
    );
    expect(painted(ownSlide(own[0]!)).svg).toMatch(/R&amp;D &lt;b&gt;.*<image [^>]*href="data:/s);
  });

  test("keeps its cover when nothing is ticked", () => {
    const picks = Object.fromEntries(
      ids(everySlide(promotion, exportData)).map((id) => [id, false]),
    );
    const plan = { picks, order: [], own: [] };
    expect(ids(describeDeck(promotion, { ...exportData, plan }).slides)).toEqual(["cover"]);
  });
});

test("an experiment leads the findings, and leaves room for the class's own", () => {
  const tables = playedTables(promotion, 6).map((table, index) => {
    const options = promotion.options.parse({ openTrades: index % 2 === 0 });
    return { ...table, record: { ...table.record, options } };
  });
  const { slides } = describeDeck(promotion, classOf(promotion, tables));
  expect(slides.length).toBeLessThanOrEqual(14);
  expect(Math.max(...slides.map(wordCount))).toBeLessThanOrEqual(70);
  expect(slides.map(({ section }) => section).join()).toContain("The experiment,Findings");
});

test("the story of a table still playing Office Gossip does not give the gossip away", () => {
  const game = findGame("office-gossip")!;
  const stories = (status: "playing" | "stopped") =>
    playedTables(game, 12)
      .flatMap((table) => game.report.story!(cutShort(game, table, status, 0.8).record))
      .map(({ text }) => text)
      .join(" ");
  expect(stories("stopped")).toContain("The gossip accused");
  expect(stories("playing")).not.toContain("The gossip accused");
});

test("a slide that the order lacks follows its usual neighbour", () => {
  const of = (letters: string) => [...letters].map((id) => ({ id }));
  const arranged = (order: string) => ids(arrange(of("abcdz"), of("x"), [...order])).join("");
  expect(["", "db", "zqbbx"].map(arranged)).toEqual(["abcdxz", "adxzbc", "azbcdx"]);
});

test("the instructor's long text stays whole and on its slide", () => {
  const text = Array(12).fill("Seven short words make up this line.").join("\n");
  const { items } = ownSlide({ id: "a", title: "Reading", text, picture: null });
  const texts = items.flatMap((item) => (item.kind === "words" ? item : []));
  expect(texts.map(({ lines }) => lines.join(" ")).join("\n")).toBe(text);
  expect(texts.at(-1)!.box.bottom).toBeLessThan(PAGE.height);
});
