import { createRequire } from "node:module";
import { unzipSync } from "fflate";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { Debrief } from "@/lib/debrief/debrief";
import { makeDocument } from "@/lib/debrief/export/document";
import type { DocumentFormat, Naming } from "@/lib/debrief/export/formats";
import type { Material } from "@/lib/debrief/export/material";
import { createPress } from "@/lib/debrief/export/press";
import { pseudonymsFor } from "@/lib/debrief/export/pseudonyms";
import { deckPdf } from "@/lib/debrief/pdf/pdf";
import { describeDeck } from "@/lib/debrief/slides/deck";
import { drawFigure } from "@/lib/debrief/slides/figure";
import { PAGE } from "@/lib/debrief/slides/slide";
import type { TimelineChart } from "@/lib/engine/chart";
import { findGame, GAMES } from "@/lib/games/registry";
import { bundle } from "../support/bundle.js";
import { allText, readCsv, readDeck, readPdf, readWorkbook, textsIn } from "./read-back";
import { seatedClass, seatsAt } from "./seated-class";

const promotion = findGame("promotion")!;
const gossip = findGame("office-gossip")!;
const AWKWARD = ["Łukasz", "Nguyễn", "Ольга", "=1+1", "<b>", 'Al, "Bo" & Cy', "王芳", "Two\nlines"];

async function file(debrief: Debrief, format: DocumentFormat, naming: Naming = "names") {
  return (await debrief.document(makeDocument, format, naming)).body;
}

async function materialOf(debrief: Debrief) {
  let kept!: Material;
  const keep = async (_: unknown, material: Material) => ((kept = material), new Uint8Array());
  await debrief.document(keep, "pdf", "names");
  return kept;
}

describe.each(GAMES.map((game) => [game.about.id, game] as const))("%s", (_, game) => {
  const { debrief } = seatedClass(game, 3, AWKWARD, "R&D <b>");
  const { classCharts, tables } = debrief.screen(null);

  test("both decks hold the results, every finding and every table, in one order", async () => {
    const slides = readDeck(await file(debrief, "pptx"));
    const titles = slides.map(({ title }) => title);
    const charts = [...classCharts, ...tables.map(({ charts }) => charts[0]!)];
    expect(titles.slice(0, 3)).toEqual([
      game.about.title,
      "Results",
      expect.stringMatching(/every table$/),
    ]);
    expect(titles.at(-1)).toBe("From the table to your work");
    slides.slice(-charts.length - 1, -1).forEach(({ texts, notes }, index) => {
      expect(texts.slice(0, 2).join()).toContain(charts[index]!.title);
      expect(texts).toContain(charts[index]!.question);
      expect(notes).toContain(`Ask the room: ${charts[index]!.question}`);
    });
    expect(slides[0]!.texts).toContain("Debrief · R&D <b>");
    expect(slides[1]!.texts).toContain("Still playing");

    const pages = await readPdf(await file(debrief, "pdf"));
    expect(pages).toEqual(titles.map((title) => expect.stringContaining(title)));
  });

  test("nothing leaves its slide, and no sentence is cut short", async () => {
    const { slides } = describeDeck(game, await materialOf(debrief));
    for (const item of slides.flatMap(({ title, items }) => [title, ...items])) {
      if (item.kind === "grid") continue;
      const { left, top, right, bottom } = item.box;
      expect(Math.min(left, top, PAGE.width - right, PAGE.height - bottom)).toBeGreaterThan(-1);
      if (item.kind === "words") expect(item.lines.join()).not.toMatch(/…$/);
      if (item.kind === "figure") expect(drawFigure(item).height).toBeLessThan(bottom - top + 1);
    }
  });

  test("the workbook has the CSV files' rows, with numbers as numbers", async () => {
    const sheets = await readWorkbook(await file(debrief, "xlsx"));
    const files = unzipSync(await file(debrief, "zip"));
    expect(Object.keys(sheets).map((sheet) => `${sheet}.csv`)).toEqual(Object.keys(files));
    for (const [sheet, [headings, ...rows]] of Object.entries(sheets)) {
      if (["seats", "codebook"].includes(sheet)) continue;
      const asText = rows.map((row) =>
        Object.fromEntries(headings!.map((name, i) => [name, `${row[i] ?? ""}`])),
      );
      expect(asText).toEqual(readCsv(files[`${sheet}.csv`]!));
    }
    expect(sheets.tables![1]!.slice(0, 3)).toEqual([1, game.about.id, seatsAt(game)]);
  });
});

describe("names", () => {
  const { debrief } = seatedClass(promotion, 2, AWKWARD, "Secret seminar");

  test("stay text, and in their column, in the workbook and the CSV files", async () => {
    const workbook = await file(debrief, "xlsx");
    const seats = (await readWorkbook(workbook)).seats!.slice(1, AWKWARD.length + 1);
    expect(seats.map((row) => row[2])).toEqual(AWKWARD);
    expect(allText(workbook)).not.toMatch(/<f[ >]/);
    const rows = readCsv(unzipSync(await file(debrief, "zip"))["seats.csv"]!);
    expect(rows.slice(0, AWKWARD.length).map(({ participant }) => participant)).toEqual(
      AWKWARD.with(3, "'=1+1"),
    );
  });

  test("stay text in a native chart, and in the sheet behind it", async () => {
    const deck = await file(debrief, "pptx");
    const charts = readDeck(deck)
      .slice(-3, -1)
      .map(({ charts }) => charts[0]!);
    const sheets = await Promise.all(charts.map(({ workbook }) => readWorkbook(workbook)));
    expect(charts.flatMap(({ xml }) => textsIn(xml, "c:v"))).toEqual(
      expect.arrayContaining(AWKWARD),
    );
    expect(sheets.flatMap(({ Sheet1 }) => Sheet1![0])).toEqual(expect.arrayContaining(AWKWARD));
    expect(allText(deck)).not.toMatch(/<f[ >]|<b>/);
  });

  test("come out in the PDF, which names the setting when no font has their letters", async () => {
    const deck = describeDeck(promotion, await materialOf(debrief));
    const [cover, ...pages] = await readPdf(await deckPdf(deck, ["no-such-font.ttf"]));
    for (const name of AWKWARD.slice(0, 6)) expect(pages.join()).toContain(name);
    expect(cover).toContain("Set PDF_FONT");
  });

  test("PDF_FONT supplies the letters that the bundled font lacks", async () => {
    // Inter has arrows, which Noto Sans lacks.
    const font = "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
    vi.stubEnv("PDF_FONT", createRequire(import.meta.url).resolve(font));
    onTestFinished(() => void vi.unstubAllEnvs());
    const pdf = await file(seatedClass(gossip, 1, [], "Up ↑").debrief, "pdf");
    const [cover] = await readPdf(pdf);
    expect([cover!.includes("↑"), cover!.includes("PDF_FONT")]).toEqual([true, false]);
  });

  test.each(["pptx", "pdf", "xlsx", "zip"] as const)(
    "and the title are nowhere in a pseudonymous %s",
    async (format) => {
      const { name, body } = await debrief.document(makeDocument, format, "pseudonyms");
      const text = format === "pdf" ? (await readPdf(body)).join() : allText(body);
      expect(text + name).not.toMatch(/Łukasz|Nguyễn|Ольга|王芳|=1\+1|Pupil|seminar/);
      expect(text).toContain(pseudonymsFor(["p0"]).get("p0"));
    },
  );

  test("pseudonyms all differ, and a later arrival changes none", () => {
    const ids = Array.from({ length: 1500 }, (_, index) => `id${index}`);
    const all = [...pseudonymsFor(ids).values()];
    expect(new Set(all).size).toBe(ids.length);
    expect([...pseudonymsFor(ids.slice(0, 600)).values()]).toEqual(all.slice(0, 600));
  });
});

test("a native line steps through its seat's values, in its seat's colour", async () => {
  const { debrief, names } = seatedClass(promotion, 2);
  const { values } = (debrief.screen(null).tables[0]!.charts[0] as TimelineChart).panels[0]!
    .series[0]!;
  const { xml } = readDeck(await file(debrief, "pptx")).at(-3)!.charts[0]!;
  const line = xml.split("<c:ser>").find((series) => textsIn(series, "c:v")[0] === names[0])!;
  const [xs, ys] = line
    .split(/<c:[xy]Val>/)
    .slice(1)
    .map((part) => textsIn(part, "c:v").map(Number));
  expect(line).toContain('val="2673c4"');
  expect(xs!.filter((x, i) => i > 0 && x !== xs![i - 1] && ys![i] !== ys![i - 1])).toEqual([]);
  const drawnAt = (turn: number) => ys![xs!.findLastIndex((x) => Math.round(x) <= turn)]!;
  expect(values.map((_, turn) => Math.round(drawnAt(turn)) + 0)).toEqual(values);
});

describe("the worker", async () => {
  const press = createPress(await bundle("lib/debrief/export/worker.ts"));

  test("a class of 600 comes out whole, and its totals agree with the screen", async () => {
    const count = 600 / seatsAt(gossip);
    const { debrief, names } = seatedClass(gossip, count);
    const made = async (format: DocumentFormat) =>
      (await debrief.document(press, format, "names")).body;
    const ended = debrief.screen(null).tables.filter(({ status }) => status === "finished");
    expect(ended).toHaveLength(count - 1);

    const sheets = await readWorkbook(await made("xlsx"));
    const files = unzipSync(await made("zip"));
    expect(sheets.seats!.slice(1).map((row) => row[2])).toEqual(names);
    expect(sheets.whispers).toHaveLength(readCsv(files["whispers.csv"]!).length + 1);
    const endings = readCsv(files["tables.csv"]!).filter(({ ending }) => ending !== "unfinished");
    expect(endings.map(({ table }) => Number(table))).toEqual(ended.map(({ number }) => number));
    expect(readCsv(debrief.participation().body)).toHaveLength(600);

    const slides = readDeck(await made("pptx"));
    expect(slides[0]!.texts).toContain(`${count} tables · 600 seats · 1 still playing`);
    expect(slides.filter(({ title }) => /^Table \d+:/.test(title))).toHaveLength(count);
    expect(await readPdf(await made("pdf"))).toHaveLength(slides.length);
  });

  test("a document that fails says why, and the next is still made", async () => {
    const material = await materialOf(seatedClass(gossip, 1).debrief);
    await expect(press("zip", { ...material, game: "chess" })).rejects.toThrow("the game chess");
    expect(Object.keys(unzipSync(await press("zip", material)))).toContain("codebook.csv");
  });
});
