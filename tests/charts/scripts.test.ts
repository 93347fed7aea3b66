// Names in any script. Thai and Chinese need the fonts that .ci/run installs.

import { Resvg } from "@resvg/resvg-js";
import { describe, expect, test } from "vitest";
import { makeDocument } from "@/lib/exports/document";
import { fontPaths } from "@/lib/charts/fonts/font-files";
import { Fonts } from "@/lib/charts/fonts/fonts";
import { letteredSvg, renderOptions } from "@/lib/charts/picture/png";
import { phraseToText } from "@/lib/engine/phrase";
import { debriefDocument } from "@/lib/exports/debrief-files";
import { allText, readPdf } from "../exports/read-back";
import { hasFontsFor } from "../support/programs";
import { timeline } from "./sample-charts";
import { seatedClass } from "../analysis/seated-class";
import { promotion } from "../games/promotion/standard";

const [OMAR, LAYLA] = ["عمر", "ليلى"];
const NAMES = ["王芳", "สมชาย ใจดี", "Zoe 🦊👩‍💻", "प्रिया शर्मा", `${OMAR} علي`, "דנה (2)"];
const hasFonts = hasFontsFor("王สعד");
const withFonts = test.runIf(hasFonts);
const paths = await fontPaths();
const piecesOf = (line: string) => new Fonts(paths).runs(line, false).map(({ text }) => text);

withFonts.each(NAMES)("every letter of %s has a glyph that can be drawn", (name) => {
  const fonts = new Fonts(paths);
  const glyphs = fonts.runs(name, true).flatMap(({ face, text }) => face.layout(text).glyphs);
  expect(fonts.lacksLetters).toBe(false);
  expect(glyphs.filter(({ id }) => id === 0)).toEqual([]);
  expect(glyphs.filter(({ path }) => path.toSVG() !== "").length).toBeGreaterThan(1);
});

test("a word of Devanagari is shaped by itself, though the bundled font has its letters", () => {
  expect(new Fonts([]).isPlain("प्रिया won")).toBe(false);
  expect(piecesOf("Ana and प्रिया won")).toEqual(["Ana and ", "प्रिया", " won"]);
});

describe.runIf(hasFonts)("a name that runs from right to left", () => {
  const renderPhrase = (phrase: string) =>
    phraseToText(phrase, (seat) => [`${OMAR} علي`, LAYLA, "Ana", `${OMAR} (2)`][seat - 1]!);

  test("has its possessive, and then a space, on its right", () => {
    expect(piecesOf(renderPhrase("{1's} vote"))).toEqual(["علي", " ", OMAR, "’s vote"]);
  });

  test("keeps its place in a list, its own brackets, and the number after it", () => {
    expect(piecesOf(renderPhrase("{2}, {4} 15"))).toEqual([LAYLA, ", (2) ", OMAR, " 15"]);
  });

  test("is isolated in plain text, as no other name is", () => {
    expect(renderPhrase("{2's} and {3's}")).toBe(`\u2068${LAYLA}\u2069’s and Ana’s`);
  });
});

withFonts("the PDF has every name's letters, and PowerPoint gets marks that it knows", async () => {
  const { debrief } = seatedClass(promotion, 1, NAMES);
  const plan = { picks: { "table-1-power-and-status": true }, order: [], own: [] };
  const file = async (format: "pdf" | "pptx") =>
    (await debriefDocument(debrief, makeDocument, format, "names", { plan })).body;
  const pdf = await readPdf(await file("pdf"));
  expect(pdf[0]).not.toContain("boxes");
  expect(pdf.join()).toContain("王芳");
  const deck = allText(await file("pptx"));
  expect(deck).toContain(`\u200e${OMAR} علي\u200e`);
  expect(deck).not.toMatch(/[\u2068\u2069]/);
});

withFonts.each(["W", "m", "O", "王", "🦊", "क", "ش ", "Ж"])(
  "a name of 40 %s stays on a PNG's title",
  (letter) => {
    const names = [[...letter.repeat(40)].slice(0, 40).join("").trim(), "Ana"];
    const chart = {
      ...timeline(2, 5),
      headline: "{1} led from the start, and {1} won the promotion",
    };
    const svg = letteredSvg(chart, { names, caption: "" }, new Fonts(paths));
    const ink = new Resvg(svg.replace(/<rect[^>]*>/, ""), renderOptions(1)).getBBox()!;
    expect(ink.x + ink.width).toBeLessThan(1260);
  },
);
