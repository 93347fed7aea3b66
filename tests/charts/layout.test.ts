import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { reading, stepAxis, valueAxis } from "@/lib/charts/layout/axis";
import { barsAxis, drawBars } from "@/lib/charts/bars/draw";
import { renderPhraseWithin, type Shape } from "@/lib/charts/layout/shape";
import { spread } from "@/lib/charts/layout/spread";
import { shorten, textWidth, wrap } from "@/lib/charts/layout/text";
import { printTheme } from "@/lib/charts/looks";
import { toXml } from "@/lib/charts/picture/xml";
import { drawScatter } from "@/lib/charts/scatter/draw";
import { chartItems } from "@/lib/charts/slides/chart-items";
import { slideTheme } from "@/lib/exports/slides/chart-slide";
import { focusChoices, focusedSlide } from "@/lib/exports/slides/focus";
import { shapesOf } from "@/lib/exports/slides/shapes";
import type { Slide } from "@/lib/exports/slides/slide";
import { layOutTimeline } from "@/lib/charts/timeline/layout";
import { tracePath, type Trace } from "@/lib/charts/timeline/traces";
import { gainsAndLosses, NAMES, shares, timeline } from "./sample-charts";

const SEEDED = { seed: 1 };
const theme = printTheme(NAMES);

describe("axes", () => {
  test("an axis of counts has whole-number ticks, and holds zero and every value", () => {
    const values = fc.array(fc.integer({ min: -600, max: 600 }));
    fc.assert(
      fc.property(values, fc.integer({ min: 1, max: 12 }), (counts, room) => {
        const { domain, ticks } = valueAxis(counts, "count", room);
        expect(ticks.every(Number.isInteger)).toBe(true);
        expect(ticks).toContain(0);
        expect([ticks[0], ticks.at(-1)]).toEqual(domain);
        expect(domain[1]).toBeGreaterThan(domain[0]);
        expect(counts.every((count) => count >= domain[0] && count <= domain[1])).toBe(true);
      }),
      SEEDED,
    );
  });

  test("an axis of turns has no tick for a turn not played", () => {
    expect(stepAxis(0, 0, 10).ticks).toEqual([0]);
    expect(stepAxis(1, 3, 10).ticks).toEqual([1, 2, 3]);
    expect(stepAxis(0, 599, 6).ticks).toEqual([0, 100, 200, 300, 400, 500]);
  });

  test("a share is read with its counts, and a missing one is not read as zero", () => {
    const behind = shares.series[1]!;
    expect([0, 1].map((i) => reading(behind, i, "share"))).toEqual(["78% (7 of 9)", ""]);
  });
});

describe("labels", () => {
  test("labels that do not touch stay put, and those that do part evenly", () => {
    expect(spread([90, 50, 10, 50], 10, 0, 100)).toEqual([90, 45, 10, 55]);
  });

  test("labels keep their order, their gap and their bounds", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 260 }), { maxLength: 13 }), (wanted) => {
        wanted.sort((a, b) => a - b);
        const placed = spread(wanted, 20, 0, 260);
        placed.forEach((at, i) => {
          expect(at).toBeGreaterThanOrEqual((placed[i - 1] ?? -20) + 20 - 1e-9);
          expect(at).toBeLessThanOrEqual(260 + 1e-9);
        });
      }),
      SEEDED,
    );
  });

  test("a long name is cut between letters, never inside one", () => {
    expect(shorten("👩🏽‍🏫".repeat(9), 10, 100)).toMatch(/^(👩🏽‍🏫)+…$/u);
    expect(shorten("Ana", 10, 100)).toBe("Ana");
    expect(shorten("Alex Sample (2)", 10, 60)).toMatch(/^Alex.*…\(2\)$/);
  });

  test("a long name gives way to what is said of it", () => {
    expect(renderPhraseWithin(theme, "{6}, auditor", 200)).toMatch(/^Maxi.*…, auditor$/);
  });

  test("wrapped text keeps to its width and its number of lines", () => {
    const lines = wrap(NAMES.join(" "), 10, 120, 3);
    expect(lines).toHaveLength(3);
    expect(lines.every((line) => textWidth(line, 10) <= 120)).toBe(true);
    expect(lines[2]).toMatch(/…$/);
  });
});

describe("lines and bars", () => {
  test.each([2, 6, 13])("%i lines at one value lie apart, and nearest to that value", (seats) => {
    for (const { traces } of layOutTimeline(timeline(seats, 40), theme, 1200, 560)) {
      const unit = traces[0]!.y(0) - traces[0]!.y(1);
      expect(new Set(traces.map((trace) => trace.y(2))).size).toBe(seats);
      expect(traces.every((trace) => Math.abs(trace.dy) < unit / 2)).toBe(true);
    }
  });

  test("a line in focus lies on its true value, over the rest, and moves nothing else", () => {
    const laidOut = (focus: number[]) =>
      layOutTimeline({ ...timeline(6, 40), focus }, theme, 1200, 560)[0]!;
    const { traces, plot } = laidOut([2]);
    expect(traces.at(-1)).toMatchObject({ series: { look: 2 }, dy: 0, pen: { weight: "strong" } });
    expect(traces.slice(0, -1).map(({ pen }) => pen.weight)).toEqual(Array(5).fill("quiet"));
    expect(laidOut([5]).plot).toEqual(plot);
    const dashed = laidOut([3, 1]).traces.filter(({ pen }) => pen.dash !== "solid");
    expect(dashed.map(({ series }) => series.look)).toEqual([1]);
  });

  test.each([250, 320, 700, 1200])("a timeline keeps within a width of %i", (width) => {
    for (const { frame, plot, labels } of layOutTimeline(
      timeline(6, 90),
      { ...theme, em: 12 },
      width,
      340,
    )) {
      expect(frame.right).toBeLessThanOrEqual(width);
      expect(plot.right - plot.left).toBeGreaterThan((frame.right - frame.left) * 0.4);
      expect(labels.map(({ box }) => frame.left + box.right)).toEqual(Array(6).fill(frame.right));
    }
  });

  test("a slide's focus moves to any seat, in type of 24 pixels or more on a projector", () => {
    const room = { left: 40, right: 1240, top: 170, bottom: 620 };
    const items = chartItems({ ...timeline(6, 90), focus: [1] }, slideTheme(NAMES), room);
    const slide = { items } as Slide;
    const markup = ({ items }: Slide) => items.flatMap(shapesOf).map(toXml).join("");
    expect(focusChoices(slide).map(({ name }) => name)).toEqual(NAMES.slice(0, 6));
    const fourth = markup(focusedSlide(slide, 4));
    expect(fourth).not.toBe(markup(slide));
    const given = chartItems({ ...timeline(6, 90), focus: [4] }, slideTheme(NAMES), room);
    expect(fourth).toBe(markup({ items: given } as Slide));
    const sizes = fourth.match(/(?<=font-size=")[\d.]+/g)!.map(Number);
    expect((Math.min(...sizes) * 1080) / 720).toBeGreaterThanOrEqual(24);
  });

  test.each([[[1]], [[1, 2]], [[1, 2, 3, 4]]])("a scatter of tables %j has whole ticks", (all) => {
    const groups = [{ look: 1, points: all.map((table) => ({ at: [table, table] })) }];
    const { shapes } = drawScatter({ xLabel: "", yLabel: "", groups } as never, theme, 1200, 600);
    const ticks = shapes
      .map(toXml)
      .join("")
      .match(/(?<=>)[\d.]+(?=<)/g)!;
    expect(ticks).toEqual([...all, ...all].map(() => expect.stringMatching(/^[1-4]$/)));
  });

  test("labels of lines that end at the top keep clear of the key above them", () => {
    const chart = timeline(6, 40);
    chart.panels[0]!.series.forEach((series) => series.values.fill(5));
    const { under, over } = layOutTimeline(chart, theme, 1200, 560)[0]!;
    const key = under.find(({ content }) => content === "Excluded")!;
    const labels = over.filter(({ tag }) => tag === "text");
    const highest = Math.min(...labels.map(({ attributes }) => Number(attributes.y)));
    expect(highest - Number(key.attributes.y)).toBeGreaterThan(theme.em * 1.2);
  });

  test("a line steps at the turn of a change, and breaks where there is no value", () => {
    const series = { label: "", look: 1, values: [1, 1, 3, 3, null, 2, 2] };
    const trace = { series, dx: 0, dy: 0, x: (step) => step, y: (value) => value } as Trace;
    expect(tracePath(trace)).toBe("M0,1L2,1L2,3L3,3L3,3M5,2L6,2L6,2");
  });

  test.each([290, 1200])("a long title of an axis is whole within a width of %i", (width) => {
    const valueLabel = "Authority and Standing gained from each source, less what was lost to it";
    const { shapes } = drawBars(
      { ...gainsAndLosses(4), valueLabel },
      { ...theme, em: 12 },
      width,
      340,
    );
    const lines = shapes.at(-1)!.content as Shape[];
    expect(lines.map(({ content }) => content).join(" ")).toBe(valueLabel);
    for (const { attributes, content } of lines) {
      const [x, half] = [Number(attributes.x), textWidth(content as string, 12) / 2];
      expect(Math.min(x, width - x)).toBeGreaterThanOrEqual(half - 0.01);
    }
  });

  test("gains stack to the right of zero, and losses to the left", () => {
    const chart = gainsAndLosses(1);
    chart.series.forEach((series, i) => (series.values = [[2, -1, 3, -1][i]!]));
    const boxes = drawBars(chart, theme, 1200, 560).spots!.map(({ box }) => box);
    const { left: zero, right: two } = boxes[0]!;
    const valueAt = (x: number) => Math.round((2 * (x - zero)) / (two - zero)) + 0;
    expect(barsAxis(chart, 10).domain).toEqual([-2, 5]);
    expect(boxes.map(({ left }) => valueAt(left))).toEqual([0, -1, 2, -2]);
  });
});
