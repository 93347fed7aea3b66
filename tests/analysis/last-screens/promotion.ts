import { expect } from "vitest";
import type { Card } from "@/lib/games/promotion/deck";
import type { Promotion } from "@/lib/games/promotion/types";
import { chartIn, sum, type Agreement } from "./agreement";
import { CARDS } from "../../games/promotion/standard";

export const promotion: Agreement<Promotion> = ({ views, histories }, told) => {
  const { table, findings, rows, reports } = told;
  const counts = views.map((view, index) => view.seats[index]!.counts!);
  const pairs = counts.map(({ power, status }) => [power, status]);
  const { options, outcome } = views[0]!;

  const [power, status] = chartIn(table.charts, "power-and-status", "timeline")!.panels;
  const lineEnds = counts.map((_, at) => [power, status].map((p) => p!.series[at]!.values.at(-1)));
  expect(lineEnds).toEqual(pairs);
  const { paths } = chartIn(table.charts, "road-up", "paths")!;
  expect(paths.map(({ points }) => points.at(-1))).toEqual(pairs);
  const { series } = chartIn(table.charts, "points-by-source", "bars")!;
  const gained = paths.map(({ points: [start] }, at) => sum(pairs[at]!) - sum(start!));
  expect(counts.map((_, at) => sum(series.map(({ values }) => values[at])))).toEqual(gained);

  for (const last of [rows("standings.csv").slice(-counts.length), rows("results")])
    expect(last.map((row) => [Number(row.power), Number(row.status)])).toEqual(pairs);
  reports.forEach(({ story, line }, at) => {
    const [power, status] = pairs[at]!;
    expect(story).toContain(`Your seat ended with ${power} Power and ${status} Status.`);
    if (line) expect(line.panels.map(({ series }) => series[0]!.values.at(-1))).toEqual(pairs[at]);
  });

  const plays = rows("plays.csv");
  expect(rows("tables.csv")[0]!.turns).toBe(`${plays.length}`);
  expect(power!.series[0]!.values).toHaveLength(plays.length + 1);
  if (!outcome && plays.length > 0) {
    const steps = pairs.map((pair) => sum(pair.map((count) => Math.min(count!, options.goal))));
    const leaders = steps.flatMap((each, at) => (each === Math.max(...steps) ? [at + 1] : []));
    const alone = leaders.length === 1;
    expect(table.stage).toMatch(new RegExp(`^${plays.length} turn`));
    expect(table.ending).toContain(alone ? `{${leaders[0]}} ahead` : "Lead shared");
    expect(table.charts[0]!.headline).toContain(
      alone ? `{${leaders[0]}} stood ahead` : "shared the lead",
    );
  }

  const history = histories[0]!;
  const cards = history.flatMap((notice) => (notice.type === "played" ? [notice.play.card] : []));
  const played = plays.filter(({ card }) => card! in CARDS);
  expect(played.map(({ card }) => card)).toEqual(cards);
  const attacks = played.filter(
    ({ card, target }) => target && CARDS[card as Card].family === "force",
  );
  const before = rows("standings.csv");
  const placed = attacks.filter(({ turn }) => {
    const steps = before
      .filter((row) => Number(row.turn) === Number(turn) - 1)
      .map((row) => sum([row.power, row.status].map((n) => Math.min(Number(n), options.goal))));
    return new Set(steps).size > 1;
  });
  const finding = chartIn(findings, "attacks-by-place", "bars");
  expect(Number(finding?.series[0]!.counts![0]!.split(" of ")[1] ?? 0)).toBe(placed.length);

  const ballots = sum(table.relationships!.polls.map(({ cast }) => cast));
  expect(rows("votes.csv")).toHaveLength(ballots);
  expect(sum(plays.flatMap(({ up, down }) => [Number(up), Number(down)]))).toBe(ballots);
  const tested = rows("promises.csv").filter(({ outcome }) => outcome !== "untested");
  expect(tested.filter(({ by }) => !by)).toEqual([]);
  expect(table.relationships!.deals!.promises.map(({ outcome }) => outcome)).toEqual(
    rows("promises.csv").map(({ outcome }) => outcome),
  );
};
