import { createRequire } from "node:module";
import { posix } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { Download } from "@/lib/exports/download";
import { makeDocument } from "@/lib/exports/document";
import type { DocumentFormat } from "@/lib/exports/formats";
import { createDocumentWorker } from "@/lib/exports/document-worker";
import { deckPdf } from "@/lib/exports/pdf/pdf";
import { describeDeck, everySlide } from "@/lib/exports/slides/deck";
import { PAGE } from "@/lib/exports/slides/slide";
import type { TimelineChart } from "@/lib/charts/timeline/chart";
import type { Game } from "@/lib/engine/game";
import { phraseToText } from "@/lib/engine/phrase";
import type { TableRecord } from "@/lib/engine/report/report";
import type { Promotion } from "@/lib/games/promotion/types";
import { debriefDocument, exportDataOf, participationFile } from "@/lib/exports/debrief-files";
import { bundle } from "../support/bundle.js";
import {
  allText,
  countPages,
  readCsv,
  readDeck,
  readPdf,
  readWorkbook,
  textsIn,
} from "./read-back";
import { seatedClass, seatsAt } from "../analysis/seated-class";
import { findGame, GAMES } from "../support/games";

const promotion = findGame("promotion")!;
const gossip = findGame("office-gossip")!;
const AWKWARD = ["Łukasz", "Nguyễn", "Ольга", "=1+1", "<b>", 'Al, "Bo" & Cy', "王芳", "Two\nlines"];

/** Two tables, one still playing, whose results and chief charts are ticked. A file costs a second, so each is made only once. */
function classOf(game: Game) {
  const { debrief, names } = seatedClass(game, 2, AWKWARD, "R&D <b> seminar");
  const made: Partial<Record<DocumentFormat, Promise<Download>>> = {};
  const exportData = exportDataOf(debrief, "names");
  const slides = everySlide(game, exportData);
  const chiefs = [1, 2].flatMap(
    (n) => slides.find(({ section }) => section === `Table ${n}`) ?? [],
  );
  const ticked = ["results-1", ...chiefs.map(({ id }) => id)];
  const plan = { picks: Object.fromEntries(ticked.map((id) => [id, true])), order: [], own: [] };
  return {
    debrief,
    names,
    deck: describeDeck(game, { ...exportData, plan }),
    file: async (format: DocumentFormat) =>
      (await (made[format] ??= debriefDocument(debrief, makeDocument, format, "names", { plan })))
        .body,
  };
}

const classes = new Map<Game, ReturnType<typeof classOf>>(
  GAMES.map((game) => [game, classOf(game)]),
);

describe.each(GAMES.map((game) => [game.about.id, game] as const))("%s", (_, game) => {
  const { debrief, deck, file } = classes.get(game)!;

  test("both files hold the deck's slides in its order, and PowerPoint their notes", async () => {
    const slides = readDeck(await file("pptx"));
    const titles = slides.map(({ title }) => title);
    const plain = (text: string) => text.replace(/\p{Cf}/gu, "");
    expect(titles.map(plain)).toEqual(deck.slides.map(({ title }) => plain(title.lines.join(" "))));
    deck.slides.forEach(({ notes: { point } }, index) => {
      if (point) expect(slides[index]!.notes).toContain(`The point: ${point}`);
    });
    expect(slides[0]!.texts).toContain("Debrief · R&D <b> seminar");
    expect(slides[1]!.texts).toContain("Still playing");

    const pages = await readPdf(await file("pdf"));
    expect(pages).toEqual(titles.map((title) => expect.stringContaining(title)));
  });

  test("nothing leaves its slide, and no sentence is cut short", () => {
    for (const item of deck.slides.flatMap(({ title, items }) => [title, ...items])) {
      if (item.kind === "grid") continue;
      const { left, top, right, bottom } = item.box;
      expect(Math.min(left, top, PAGE.width - right, PAGE.height - bottom)).toBeGreaterThan(-1);
      if (item.kind === "words") expect(item.lines.join()).not.toMatch(/…$/);
      if (item.kind === "figure") expect(item.draw().height).toBeLessThan(bottom - top + 1);
    }
  });

  test("the workbook has the CSV files' rows, with numbers as numbers", async () => {
    const { results, ...sheets } = await readWorkbook(await file("xlsx"));
    expect(results!.slice(1).map((row) => row[2])).toEqual(
      exportDataOf(debrief, "names").tables.flatMap(({ names }) => names),
    );
    const files = unzipSync(await file("zip"));
    expect(Object.keys(sheets).map((sheet) => `${sheet}.csv`)).toEqual(Object.keys(files));
    for (const [sheet, [headings, ...rows]] of Object.entries(sheets)) {
      if (["seats", "codebook"].includes(sheet)) continue;
      const asText = rows.map((row) =>
        Object.fromEntries(
          headings!.flatMap((name, i) =>
            /_names?$/.test(`${name}`) ? [] : [[name, `${row[i] ?? ""}`]],
          ),
        ),
      );
      expect(asText).toEqual(readCsv(files[`${sheet}.csv`]!));
    }
    expect(sheets.tables![1]!.slice(0, 3)).toEqual([1, game.about.id, seatsAt(game)]);
  });
});

describe("names", () => {
  const { debrief, deck, file } = classes.get(promotion)!;

  test("stay text, and in their column, in the workbook and the CSV files", async () => {
    const workbook = await file("xlsx");
    const seats = (await readWorkbook(workbook)).seats!.slice(1, AWKWARD.length + 1);
    expect(seats.map((row) => row[2])).toEqual(AWKWARD);
    expect(allText(workbook)).not.toMatch(/<f[ >]/);
    const rows = readCsv(unzipSync(await file("zip"))["seats.csv"]!);
    expect(rows.slice(0, AWKWARD.length).map(({ participant }) => participant)).toEqual(
      AWKWARD.with(3, "'=1+1"),
    );
  });

  test("stay text in a native chart, and in the sheet behind it", async () => {
    const pptx = await file("pptx");
    const charts = readDeck(pptx)
      .slice(-3, -1)
      .map(({ charts }) => charts[0]!);
    const sheets = await Promise.all(charts.map(({ workbook }) => readWorkbook(workbook)));
    expect(charts.flatMap(({ xml }) => textsIn(xml, "c:v"))).toEqual(
      expect.arrayContaining(AWKWARD),
    );
    expect(sheets.flatMap(({ Sheet1 }) => Sheet1![0])).toEqual(expect.arrayContaining(AWKWARD));
    expect(allText(pptx)).not.toMatch(/<f[ >]|<b>/);
  });

  test("come out in the PDF, which names the setting when no font has their letters", async () => {
    const slides = deck.slides.filter(({ cover, section }) => cover || section.startsWith("Table"));
    const pdf = await deckPdf({ ...deck, slides }, ["no-such-font.ttf"]);
    const [cover, ...pages] = await readPdf(pdf);
    for (const name of AWKWARD.slice(0, 6)) expect(pages.join()).toContain(name);
    expect(cover).toContain("PDF_FONT");
  });

  test("PDF_FONT supplies the letters that the bundled font lacks", async () => {
    // Inter has arrows, which Noto Sans lacks.
    const font = "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
    vi.stubEnv("PDF_FONT", createRequire(import.meta.url).resolve(font));
    onTestFinished(() => void vi.unstubAllEnvs());
    const { slides } = describeDeck(
      gossip,
      exportDataOf(seatedClass(gossip, 1, [], "Up ↑").debrief, "names"),
    );
    const [cover] = await readPdf(await deckPdf({ title: "", slides: slides.slice(0, 1) }));
    expect([cover!.includes("↑"), cover!.includes("PDF_FONT")]).toEqual([true, false]);
  });

  test.each(["pptx", "pdf", "xlsx", "zip"] as const)(
    "and the title are nowhere in a pseudonymous %s",
    async (format) => {
      const { name, body } = await debriefDocument(debrief, makeDocument, format, "pseudonyms");
      const text = format === "pdf" ? (await readPdf(body)).join() : allText(body);
      expect(text + name).not.toMatch(/Łukasz|Nguyễn|Ольга|王芳|=1\+1|Pupil|seminar/);
      expect(text).toContain("Alias 0");
    },
  );
});

test("a result of Cook the Books says who won, in the same words on the page and the slide", async () => {
  const { debrief, file } = classes.get(findGame("cook-the-books")!)!;
  const { endings, tables } = debrief.screen(null);
  expect(tables.map(({ ending }) => ending)).toEqual([expect.stringMatching(/\. .+ won\.$/), null]);
  expect(endings).toContain("At 1 of 2 tables, the game had not ended.");
  expect(allText(await file("pptx"))).toContain(tables[0]!.ending!.split(". ").at(-1));
});

test("the workbook opens on each player's result and final counts, by name", async () => {
  const { debrief, names, file } = classes.get(promotion)!;
  const { state } = exportDataOf(debrief, "names").tables[0]!.record as TableRecord<Promotion>;
  const [name, [headings, ...rows]] = Object.entries(await readWorkbook(await file("xlsx")))[0]!;
  expect([name, ...headings!]).toEqual(
    "results table seat player result power status at".split(" "),
  );
  expect(rows.slice(0, state.players.length).map((row) => row.slice(2, 6))).toEqual(
    state.players.map(({ power, status }, index) => [
      names[index],
      state.outcome!.winners.includes(index + 1) ? "won" : "lost",
      power,
      status,
    ]),
  );
  expect(rows.at(-1)![3]).toBe("unfinished");
});

test("a result in the workbook gives the role that was dealt, with its company by name", async () => {
  const { results } = await readWorkbook(
    await classes.get(findGame("cook-the-books")!)!.file("xlsx"),
  );
  expect(results!.map((row) => row[4])).toEqual(
    expect.arrayContaining(["role", "auditor at Albion", "accountant at Beacon"]),
  );
});

test("a native line steps through its seat's values, in its seat's colour", async () => {
  const { debrief, names, file } = classes.get(promotion)!;
  const { values } = (debrief.screen(null).tables[0]!.charts[0] as TimelineChart).panels[0]!
    .series[0]!;
  const { xml } = readDeck(await file("pptx")).at(-3)!.charts[0]!;
  const line = xml.split("<c:ser>").find((series) => textsIn(series, "c:v")[0] === names[0])!;
  const [xs, ys] = line
    .split(/<c:[xy]Val>/)
    .slice(1)
    .map((part) => textsIn(part, "c:v").map(Number));
  expect(line).toContain('val="2673c4"');
  expect(xs!.filter((x, i) => i > 0 && x !== xs![i - 1] && ys![i] !== ys![i - 1])).toEqual([]);
  const drawnAt = (turn: number) => ys![xs!.findLastIndex((x) => x <= turn)]!;
  expect(values.map((_, turn) => drawnAt(turn))).toEqual(values);
});

test("a line chart's sheet holds every seat's true values, and no other number", async () => {
  const { debrief, names, file } = classes.get(promotion)!;
  const { series } = (debrief.screen(null).tables[0]!.charts[0] as TimelineChart).panels[0]!;
  const { workbook } = readDeck(await file("pptx")).at(-3)!.charts[0]!;
  const [headings, ...rows] = (await readWorkbook(workbook)).Sheet1!;
  const seats = series.length;
  expect(headings!.slice(0, seats + 1)).toEqual(["Turn", ...names.slice(0, seats)]);
  expect(rows.filter((row) => row.at(-1) === "after").map(([turn]) => turn)).toEqual([
    ...series[0]!.values.keys(),
  ]);
  for (const [turn, ...row] of rows) {
    const at = Number(turn) - Number(row.at(-1) === "before");
    expect(row.slice(0, seats)).toEqual(series.map(({ values }) => values[at]));
  }
  expect(rows.flat().filter((cell) => typeof cell === "number" && cell % 1 !== 0)).toEqual([]);
});

test.each(GAMES)(
  "every part that the deck of $about.id lists or links to is there",
  async (game) => {
    const parts = unzipSync(await classes.get(game)!.file("pptx"));
    const wanted = Object.entries(parts).flatMap(([name, bytes]) => {
      if (!/\.rels$|^\[Content_Types/.test(name)) return [];
      const folder = `/${name.replace(/_rels\/[^/]*$/, "")}`;
      const links = strFromU8(bytes).matchAll(/ (?:PartName|Target)="([^"]+)"/g);
      return [...links].map(([, to]) => posix.resolve(folder, to!).slice(1));
    });
    expect(wanted).toContain("ppt/slideMasters/slideMaster1.xml");
    expect(wanted.filter((name) => !(name in parts))).toEqual([]);
  },
);

test("a table's slide is titled by its result, and tells of each turning point that it numbers", async () => {
  const { debrief, names, file } = classes.get(promotion)!;
  const { record } = exportDataOf(debrief, "names").tables[0]!;
  const [winner] = promotion.outcome(record.state)!.winners;
  const points = promotion.report.turningPoints!(record);
  const numbers = points.map((_, index) => `${index + 1}`);
  const gists = points.map(({ gist }) => phraseToText(gist, (seat) => names[seat - 1]!));
  const [ended, playing] = readDeck(await file("pptx")).slice(-3);
  expect(ended!.title).toMatch(new RegExp(`^Table 1: ${names[winner! - 1]} .*won`));
  expect(playing!.title).toMatch(/^Table 2: .* (stood ahead|shared the lead)/);
  expect(ended!.texts).toEqual(expect.arrayContaining(["1", ...numbers, ...gists]));
  expect(ended!.notes.match(/^\d(?=\. Turn)/gm)).toEqual(numbers);
});

describe("the worker", async () => {
  const documentWorker = createDocumentWorker(await bundle("lib/exports/document-thread.ts"));

  test("a class of 600 comes out whole, and its totals agree with the screen", async () => {
    const count = 600 / seatsAt(gossip);
    const { debrief, names } = seatedClass(gossip, count);
    const made = async (format: DocumentFormat) =>
      (await debriefDocument(debrief, documentWorker, format, "names")).body;
    const [xlsx, zip, pptx, pdf] = await Promise.all([
      made("xlsx"),
      made("zip"),
      made("pptx"),
      made("pdf"),
    ]);
    const ended = debrief.screen(null).tables.filter(({ status }) => status === "finished");
    expect(ended).toHaveLength(count - 1);

    const sheets = await readWorkbook(xlsx);
    const files = unzipSync(zip);
    expect(sheets.seats!.slice(1).map((row) => row[2])).toEqual(names);
    expect(sheets.whispers).toHaveLength(readCsv(files["whispers.csv"]!).length + 1);
    const endings = readCsv(files["tables.csv"]!).filter(({ ending }) => ending !== "unfinished");
    expect(endings.map(({ table }) => Number(table))).toEqual(ended.map(({ number }) => number));
    expect(readCsv(participationFile(debrief).body)).toHaveLength(600);

    const slides = readDeck(pptx);
    expect(slides[0]!.texts).toContain(`${count} tables · 600 seats · 1 still playing`);
    expect(slides.length).toBeLessThanOrEqual(14);
    expect(await countPages(pdf)).toBe(slides.length);
  });

  test("a document that fails says why, and the next is still made", async () => {
    const exportData = exportDataOf(seatedClass(gossip, 1).debrief, "names");
    await expect(documentWorker("zip", { ...exportData, game: "chess" })).rejects.toThrow(
      "the game chess",
    );
    expect(Object.keys(unzipSync(await documentWorker("zip", exportData)))).toContain(
      "codebook.csv",
    );
  });
});
