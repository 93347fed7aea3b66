import { describe, expect, test } from "vitest";
import { comparisonCharts } from "@/lib/analysis/compare/charts";
import { experimentFindings } from "@/lib/analysis/compare/experiment";
import { compareActivities } from "@/lib/analysis/compare/comparison";
import { groupsOf } from "@/lib/analysis/compare/groups";
import { judge } from "@/lib/analysis/compare/verdict";
import { rivalsOf } from "@/lib/analysis/compare/rivals";
import { sharedMeasures } from "@/lib/analysis/compare/shared-measures";
import { rankedFindings } from "@/lib/analysis/findings";
import type { Game } from "@/lib/engine/game";
import { seededRandom } from "@/lib/engine/random";
import { exportDataOf } from "@/lib/exports/debrief-files";
import { seatedClass } from "./seated-class";
import { CASES, findGame, GAMES } from "../support/games";

const promotion = findGame("promotion")!;
const gossip = findGame("office-gossip")!;

const mean = (dots: number[]) => dots.reduce((sum, dot) => sum + dot) / dots.length;
const reading = (dots: number[]) => ({ dots, value: mean(dots), tally: null });

describe("a verdict on two groups", () => {
  // With 5 tables a side, the pairs won have a mean of 12.5 and a variance of 25 × 11 ÷ 12.
  // So 23 pairs score (10.5 − 0.5) ÷ 4.79 = 2.09, and 22 pairs score 1.88.
  test.each([
    ["23 of 25 pairs", [3.5, 6, 7, 8, 9], "higher"],
    ["22 of 25 pairs", [2.5, 6, 7, 8, 9], null],
    ["no pair", [0.1, 0.2, 0.3, 0.4, 0.5], "lower"],
    ["every pair, but with 4 tables", [6, 7, 8, 9], null],
    ["few pairs, and a high mean from one odd table", [1, 2, 3, 4, 500], null],
  ])("ahead in %s", (_, dots, lean) => {
    expect(judge(reading(dots), reading([1, 2, 3, 4, 5])).lean).toBe(lean);
  });

  test("needs ten cases a side, and bars that point the way that the tables do", () => {
    const [high, low] = [reading([1, 1, 1, 1, 1]), reading([0, 0, 0, 0, 0])];
    expect(judge(high, low).lean).toBe("higher");
    expect(judge({ ...high, tally: { hits: 9, cases: 9 } }, low).lean).toBeNull();
    expect(judge(high, { ...low, value: 2 }).lean).toBeNull();
  });

  test("finds a gap between like groups of 6 tables under 1 time in 20", () => {
    const random = seededRandom(1);
    const group = () => reading(Array.from({ length: 6 }, () => random.int(0, 10)));
    const found = Array.from({ length: 2000 }, () => judge(group(), group()).lean).filter(Boolean);
    expect(found.length).toBeLessThan(100);
  });
});

describe("a chart", () => {
  /** A table is its votes, of which a 1 is Up. */
  const measure = { id: "up", title: "Up votes", unit: "share", noun: "vote", outcome: "were Up" };
  const cases = ({ votes }: { votes: string }) => [...votes].map((vote) => vote === "1");
  const game = { about: { id: "toy" }, report: { measures: [{ ...measure, cases }] } };
  const side = (label: string, tables: string[], seats = 4) => ({
    game,
    label,
    where: `in ${label}`,
    counted: tables.map((votes) => ({ votes, participants: Array(seats) })),
  });
  const compare =
    (byLot: boolean) =>
    (...sides: object[]) =>
      comparisonCharts(sides as never, { scope: "Here", categoryLabel: "Game", byLot })[0];
  const [chartOf, twoClasses] = [compare(true), compare(false)];

  test("pools the cases for a bar, has a dot a table, and says what it may", () => {
    const [warm, cold] = [["11", "11", "1110", "111", "1", ""], Array(5).fill("100")];
    expect(chartOf(side("A", cold), side("B", warm))).toMatchObject({
      title: "“B” raised up votes: 92% against 33%",
      summary:
        "Here, 5 of 15 votes (33%) were Up in A, against 11 of 12 (92%) in B. The gap ran that way in 25 of the 25 pairs of a table from each, which luck would seldom give.",
      series: [{ values: [5 / 15, 11 / 12], dots: [Array(5).fill(1 / 3), [1, 1, 0.75, 1, 1]] }],
    });
  });

  test("of two classes describes the gap, and never says what made it", () => {
    const [warm, cold] = [side("B", Array(5).fill("11")), side("A", Array(5).fill("100"))];
    expect(twoClasses(cold, warm)!.title).toBe("Up votes: higher in B, 100% against 33%");
    expect(twoClasses(cold, warm, side("C", ["1000000000"]))!.title).toBe(
      "Up votes: highest in B, 100% against 10%",
    );
  });

  test("of a few cases gives only counts, and of one side's cases is left out", () => {
    expect(chartOf(side("A", ["10"]), side("B", ["111"], 6))).toMatchObject({
      title: "Up votes: higher in B, 3 of 3 against 1 of 2",
      summary:
        "Here, 1 of 2 votes were Up in A, against 3 of 3 in B. This could be luck: it takes 5 tables a side to show that an option made a difference. Table sizes differed (4 to 6 seats).",
    });
    expect(chartOf(side("A", ["10"]), side("B", [""]))).toBeUndefined();
  });
});

test("the measures that all games share, on a table worked by hand", () => {
  const deed = (event: number, from: number, to: number, effect: string, more = {}) => ({
    ...{ when: { event }, from, to, effect, by: "person", ...more },
  });
  const interactions = [
    deed(1, 1, 2, "harm"),
    deed(2, 2, 1, "harm"),
    deed(3, 2, 1, "help"),
    deed(4, 1, 2, "harm"),
    deed(5, 3, 1, "harm", { secret: true }),
    deed(6, 1, 3, "harm"),
    deed(7, 4, 1, "harm", { by: "bot" }),
  ];
  const record = {
    alliances: [{ memberships: [{ seat: 2 }, { seat: 4 }] }],
    events: [{ at: 60_000 }, { at: 210_000 }],
  };
  const figures = sharedMeasures({
    report: { interactions: () => interactions },
  } as unknown as Game).map((one) =>
    one.unit === "share"
      ? one.cases(record as never, (by) => by === "person")
      : one.value(record as never),
  );
  expect(figures).toEqual([[false, true, false], [false, true, false, false, false], 2.5]);
});

describe("activities", () => {
  function played(game: Game, id: string, title: string, number = 1) {
    const { session, activity } = seatedClass(game, 3, [], title).debrief;
    Object.assign(session.row, { id, code: id, createdAt: new Date(2026, 2, 4) });
    return { session, activity: { ...activity, number } };
  }

  test.each(GAMES.map((game) => [game.about.id, game] as const))(
    "two sections that played %s alike have equal bars, and leave out a table in play",
    (_, game) => {
      const { sides, charts, cautions } = compareActivities(
        played(game, "a", "Monday"),
        played(game, "b", "Friday"),
      );
      expect(sides.map(({ label }) => label)).toEqual(["Monday", "Friday"]);
      expect(sides[0]!.facts).toContain("2 of 3 tables counted");
      expect(cautions.join()).toContain("Nobody was put in a session by lot");
      expect(charts.length).toBeGreaterThan(2);
      for (const { series, summary, title } of charts) {
        expect(series[0]!.values[0]).toBe(series[0]!.values[1]);
        expect(summary).toMatch(/^In these two classes, /);
        expect(title).toMatch(/: about the same$/);
      }
    },
  );

  test("different games come in the order played, with a caution", () => {
    const { sides, charts, cautions } = compareActivities(
      played(gossip, "a", "Monday", 2),
      played(promotion, "a", "Monday"),
    );
    expect(sides.map(({ label }) => label)).toEqual([
      "Game 1 · Promotion",
      "Game 2 · Office Gossip",
    ]);
    expect(charts.map(({ id }) => id)).toEqual(["compare-harm-returned"]);
    expect(cautions.join()).toContain("different rules");
  });

  test.each(CASES)(
    "two sections that negotiated $about.title are compared on deals and offers",
    (game) => {
      const { charts, cautions } = compareActivities(
        played(game, "a", "Monday"),
        played(game, "b", "Friday"),
      );
      expect(charts.map(({ id }) => id)).toEqual(["compare-deals", "compare-offers"]);
      for (const { series } of charts) expect(series[0]!.values[0]).toBe(series[0]!.values[1]);
      expect(cautions.join()).not.toContain("different");
    },
  );

  test("different cases are compared as cases, with a caution", () => {
    const { charts, cautions } = compareActivities(
      played(findGame("roaster")!, "a", "Monday"),
      played(findGame("job-offer")!, "b", "Friday"),
    );
    expect(charts.map(({ id }) => id)).toEqual(["compare-deals", "compare-offers"]);
    expect(cautions.join()).toContain("different roles and stakes");
  });

  test("namesake sessions of one day are told apart by their codes", () => {
    const { sides } = compareActivities(played(gossip, "A", "Lab"), played(gossip, "B", "Lab"));
    expect(sides.map(({ label }) => label)).toEqual(["Lab · code A", "Lab · code B"]);
  });

  test("an experiment's halves are named by their options, and lead the findings", () => {
    const exportData = exportDataOf(seatedClass(promotion, 3).debrief, "names");
    const records = exportData.tables.map(({ record }) => record);
    expect(experimentFindings(promotion, records)).toEqual([]);

    records[0]!.options = promotion.options.parse({ openTrades: true });
    const groups = groupsOf(promotion, records);
    expect(groups.map(({ counted }) => counted.map(({ number }) => number))).toEqual([[2], [1]]);
    const { guess } = experimentFindings(promotion, records)[0]!;
    expect(guess.options).toEqual(["Open trades: off", "Open trades: on", "About the same"]);
    const [first] = rankedFindings(promotion, exportData.tables);
    expect(first!.chart.id).toMatch(/^compare-/);
  });
});

test("the likeliest rival is offered first, and never the activity itself", () => {
  const session = (id: string, ...games: string[]) => ({
    id,
    title: id,
    createdAt: new Date(0),
    timeZone: "America/Los_Angeles",
    games,
  });
  const own = session("own", "Promotion", "Office Gossip", "Promotion");
  const sessions = [session("x", "Office Gossip", "Promotion"), own, session("empty")];
  expect(rivalsOf(own, 3, sessions).map(({ key }) => key)).toEqual([
    "own.1",
    "own.2",
    "x.2",
    "x.1",
  ]);
  expect(rivalsOf(own, 3, sessions).at(-1)!.label).toContain("31 Dec 1969");
});
