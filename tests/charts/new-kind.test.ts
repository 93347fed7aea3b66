// The kind that docs/develop/adding-a-chart.md builds has a description and `draw`, and no more.

import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { afterAll, beforeAll, expect, test } from "vitest";
import { KINDS, type Chart } from "@/lib/charts/kinds";
import { printTheme } from "@/lib/charts/looks";
import { chartPng } from "@/lib/charts/picture/png";
import { chartSvg } from "@/lib/charts/picture/svg";
import { DrawnChart } from "@/lib/charts/screen/drawn-chart";
import { projectPath } from "@/lib/db/project-path.js";
import { deckPdf } from "@/lib/exports/pdf/pdf";
import { deckPptx } from "@/lib/exports/powerpoint/pptx";
import { chartSlide } from "@/lib/exports/slides/chart-slide";
import { allText, readPdf } from "../exports/read-back";
import { PINS, type PinsChart } from "./pins";

const pins = (x: number) =>
  ({
    kind: "pins",
    id: "offers",
    title: "First offers and outcomes",
    summary: "{1} opened highest.",
    question: "Who spoke first?",
    points: [{ x, y: 0.5, look: 1, label: "Table <7>" }],
  }) satisfies PinsChart as unknown as Chart;
const theme = printTheme(["Ana"]);

function deckOf(chart: Chart) {
  const slide = chartSlide({ chart, names: ["Ana"], framing: { title: chart.title, notes: {} } });
  return { title: "", slides: [{ ...slide, id: chart.id, section: "Findings", inDeck: true }] };
}

beforeAll(() => void Object.assign(KINDS, { pins: PINS }));
afterAll(() => void Reflect.deleteProperty(KINDS, "pins"));

test("a new kind shows on screen, with a text alternative", () => {
  const props = { chart: pins(0.2), theme, width: 600 };
  const html = renderToStaticMarkup(createElement(DrawnChart, props));
  expect(html).toContain('role="img" aria-label="First offers and outcomes"');
  expect(html).toMatch(/<desc>\W?Ana\W? opened highest\.<\/desc>/);
  expect(html).toContain("Table &lt;7&gt;");
});

test("a new kind downloads as SVG and PNG", async () => {
  const context = { names: ["Ana"], caption: "" };
  expect(chartSvg(pins(0.2), context)).toContain("Table &lt;7&gt;");
  const [left, right] = await Promise.all([0.2, 0.8].map((x) => chartPng(pins(x), context)));
  expect(left!.equals(right!)).toBe(false);
});

test("a new kind is on its slide in the PDF, and a picture in PowerPoint", async () => {
  expect(await readPdf(await deckPdf(deckOf(pins(0.2))))).toEqual([
    expect.stringContaining("Table <7>"),
  ]);
  const files = await Promise.all([0.2, 0.8].map((x) => deckPptx(deckOf(pins(x)))));
  expect(allText(files[0]!)).toContain('descr="First offers and outcomes"');
  const [left, right] = files.map(
    (file) => Object.entries(unzipSync(file)).find(([name]) => name.endsWith(".png"))![1],
  );
  expect(Buffer.compare(left!, right!)).not.toBe(0);
});

test("the manual shows this very kind", () => {
  const read = (file: string) => readFileSync(projectPath(file), "utf8");
  expect(read("docs/develop/adding-a-chart.md")).toContain(read("tests/charts/pins.ts"));
});
