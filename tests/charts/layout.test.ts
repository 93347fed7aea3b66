import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { reading, stepAxis, valueAxis } from "@/lib/charts/layout/axis";
import { barsAxis, drawBars } from "@/lib/charts/bars/draw";
import { renderPhraseWithin } from "@/lib/charts/layout/shape";
import { spread } from "@/lib/charts/layout/spread";
import { shorten, textWidth, wrap } from "@/lib/charts/layout/text";
import { printTheme } from "@/lib/charts/looks";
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
