import { Resvg } from "@resvg/resvg-js";
import { describe, expect, test } from "vitest";
import { NOTHING_YET } from "@/lib/debrief/layout/blank";
import { chartPng, fontsFor } from "@/lib/debrief/picture/png";
import { chartSvg } from "@/lib/debrief/picture/svg";
import { tableStory } from "@/lib/debrief/table/table-story";
import type { Chart } from "@/lib/engine/chart";
import { playOut } from "@/lib/engine/playout";
import { seededRandom } from "@/lib/engine/random";
import { GAMES } from "@/lib/games/registry";
import { gainsAndLosses, matrix, NAMES, shares, timeline } from "./sample-charts";

const context = { names: NAMES, caption: "Table 3 · Promotion · simulated" };
const textsOf = (svg: string) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);

/** Measured with the real font, where the layout only estimates. */
function expectToFitItsPage(chart: Chart) {
  const svg = chartSvg(chart, context);
  expect(svg).not.toMatch(/NaN|Infinity|undefined|\{\d+/);
  const page = new Resvg(svg, { font: fontsFor(svg) });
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

  test.each(GAMES.map((game) => [game.about.title, game] as const))("for %s", (_, game) => {
    const options = game.options.parse({});
    const records = [game.about.seats.min, game.about.seats.max].map((seats) => {
      const styles = Array<string>(seats).fill("random");
      return playOut(game, { number: seats, options, styles, random: seededRandom(seats) });
    });
    const charts = records.flatMap((record) => tableStory(game, record, []).charts);
    expect(charts.length).toBeGreaterThan(0);
    [...charts, ...game.report.classCharts(records)].forEach(expectToFitItsPage);
  });
});

describe("the SVG", () => {
  test("has the title, the summary, the axes' labels, the goal and the caption", () => {
    expect(textsOf(chartSvg(timeline(3, 40), context))).toEqual(
      expect.arrayContaining([
        "Power and Status over time",
        "Łukasz led for longest.",
        ...["Power", "Status", "Turn", "Goal (5)", "Excluded", "Ольга"],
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

  test("is still XML when a name holds a character that XML forbids", () => {
    const svg = chartSvg(timeline(2, 5), { ...context, names: ["A\u0008na", "Bo\ud83d"] });
    expect(new Resvg(svg, { font: fontsFor("") }).width).toBe(1280);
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

  test("reads the computer's fonts only for letters that the bundled font lacks", () => {
    const needsThem = (names: string[]) =>
      fontsFor(chartSvg(timeline(13, 9), { ...context, names })).loadSystemFonts;
    expect([needsThem(NAMES), needsThem(["王芳"])]).toEqual([false, true]);
  });
});
