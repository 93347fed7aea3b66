import { createRequire } from "node:module";
import { Resvg } from "@resvg/resvg-js";
import { describe, expect, test } from "vitest";
import { NOTHING_YET } from "@/lib/charts/kind";
import type { Chart } from "@/lib/charts/kinds";
import { Fonts } from "@/lib/charts/fonts/fonts";
import { chartPng, letteredSvg, renderOptions } from "@/lib/charts/picture/png";
import { chartSvg } from "@/lib/charts/picture/svg";
import { tableStory } from "@/lib/analysis/table/table-story";
import { dealStyles } from "@/lib/engine/bots/bot";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import { gainsAndLosses, matrix, NAMES, shares, timeline } from "./sample-charts";
import { GAMES_AND_CASES } from "../support/games";

const context = { names: NAMES, caption: "Table 3 · Promotion · simulated" };
const textsOf = (svg: string) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);

/** Measured with the real font, where the layout only estimates. */
function expectToFitItsPage(chart: Chart) {
  const svg = chartSvg(chart, context);
  expect(svg).not.toMatch(/NaN|Infinity|undefined|\{\d+/);
  const page = new Resvg(svg, renderOptions(1));
  const { x, y, width, height } = page.getBBox()!;
  expect([x, y, width, height].map(Math.round), chart.id).toEqual([0, 0, page.width, page.height]);
}

describe("a chart stays on its page", () => {
  test.each<[string, Chart]>([
    ["2 seats at the start", timeline(2, 1)],
    ["13 seats for 600 turns", timeline(13, 601)],
    ["shares with a benchmark", shares],
    ["13 stacked bars", gainsAndLosses(13)],
    ["13 seats by 13", matrix(13)],
    ["2 seats by 40 rounds", matrix(2, 40)],
  ])("with %s", (_, chart) => expectToFitItsPage(chart));

  test.each(GAMES_AND_CASES.map((game) => [game.about.title, game] as const))(
    "for %s",
    (_, game) => {
      const options = game.options.parse({});
      const records = [game.about.seats.min, game.about.seats.max].map((seats) => {
        const random = seededRandom(seats);
        // A case has no prompts for a random bot to answer.
        const styles = game.about.freeForm
          ? dealStyles(game, "mixed", seats, random)
          : Array<string>(seats).fill("random");
        return playOut(game, { number: seats, options, styles, random });
      });
      const charts = records.flatMap((record) => tableStory(game, record, []).charts);
      expect(charts.length).toBeGreaterThan(0);
      [...charts, ...game.report.findings(records).map(({ chart }) => chart)].forEach(
        expectToFitItsPage,
      );
    },
  );
});

describe("the SVG", () => {
  test("has the title, the summary, the axes' labels, the goal and the caption", () => {
    expect(textsOf(chartSvg(timeline(3, 40), context))).toEqual(
      expect.arrayContaining([
        "Power and Status over time",
        "Łukasz led for longest.",
        ...["Power", "Status", "Turn", "Goal", "Excluded", "Ольга"],
        context.caption,
      ]),
    );
  });

  test.each([timeline(8, 20), gainsAndLosses(8), matrix(8)])(
    "keeps names as text in $kind",
    (chart) => {
      const svg = chartSvg(chart, context);
      expect(textsOf(svg)).toEqual(
        expect.arrayContaining(["&lt;b&gt;Sam&lt;/b&gt;", "=1+1", "Tom &amp; Jo"]),
      );
      expect(svg).not.toContain("<b>");
    },
  );

  test("dashes only the second of two strong lines, which tells them apart in grey", () => {
    const lines = chartSvg({ ...timeline(6, 40), focus: [4, 2] }, context).match(
      /<path [^>]*fill="none"[^>]*linejoin="round"\/>/g,
    )!;
    expect(lines).toHaveLength(12);
    expect(lines.filter((line) => line.includes("dasharray"))).toEqual(
      Array(2).fill(expect.stringContaining('stroke="#d9620f"')),
    );
  });

  test("is still XML when a name holds a character that XML forbids", () => {
    const svg = chartSvg(timeline(2, 5), { ...context, names: ["A\u0008na", "Bo\ud83d"] });
    expect(new Resvg(svg, renderOptions(1)).width).toBe(1280);
    expect(textsOf(svg)).toEqual(expect.arrayContaining(["Ana", "Bo"]));
  });

  test.each([timeline(4, 0), { ...shares, categories: [], series: [] }, matrix(0)])(
    "says so when a $kind chart has nothing to show",
    (chart) => expect(textsOf(chartSvg(chart, context))).toContain(NOTHING_YET),
  );
});

describe("the PNG", () => {
  test("fills a slide of 1920 by 1080", async () => {
    const png = await chartPng(timeline(6, 60), context);
    expect(png.subarray(1, 4).toString()).toBe("PNG");
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1920, 1080]);
  });

  test("draws Polish, Vietnamese and Cyrillic letters, each as itself", async () => {
    // Letters missing from the font would all be drawn as the same box.
    const pictures = await Promise.all(
      [..."Łễг"].map((caption) => chartPng(timeline(2, 0), { names: [], caption })),
    );
    expect(new Set(pictures.map((png) => png.toString("base64"))).size).toBe(3);
  });

  const captioned = (caption: string, fonts: string[]) =>
    letteredSvg(timeline(2, 0), { names: [], caption }, new Fonts(fonts));

  test("draws a line that needs two fonts, with each letter from the one that has it", () => {
    // It has the arrows, which the bundled font lacks, and no Vietnamese.
    const font = "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";
    const fonts = [createRequire(import.meta.url).resolve(font)];
    const svgs = ["↑ễ", "↓ễ", "↑ệ"].map((caption) => captioned(caption, fonts));
    const pictures = svgs.map((svg) => new Resvg(svg, renderOptions(0.5)).render().asPng());
    expect(new Set(pictures.map((png) => png.toString("base64"))).size).toBe(3);
    expect(svgs.join()).not.toContain("boxes");
  });

  test("says what to do when no font has a letter", () => {
    const svg = letteredSvg(timeline(2, 5), { ...context, names: ["王芳"] }, new Fonts([]));
    expect(textsOf(svg).join()).toContain("install a font");
  });
});
