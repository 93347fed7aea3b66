import { describe, expect, test } from "vitest";
import type { BarChart } from "@/lib/charts/bars/chart";
import type { Chart } from "@/lib/charts/kinds";
import type { By } from "@/lib/engine/seat";
import { cookTheBooks } from "@/lib/games/cook-the-books/game";
import { byRound } from "@/lib/games/cook-the-books/report/findings";
import { actions, ballots, scores } from "@/lib/games/cook-the-books/report/datasets";
import { tableOf, type CookTheBooksTable } from "./table";

const { report } = cookTheBooks;

/** Seats in `bots` are bots, and the rest are people. */
function recordOf(table: CookTheBooksTable, bots: number[] = []) {
  const events = table.history.map(({ event, seat }) => {
    const by: By = seat === null ? "timeout" : bots.includes(seat) ? "bot" : "person";
    return { event, by, at: null };
  });
  const { state } = table;
  const participants = state.seats.map(String);
  return { number: 1, options: state.options, participants, events, state, alliances: [] };
}

const stopped = (table: CookTheBooksTable, bots: number[] = []) => ({
  ...recordOf(table, bots),
  stopped: true,
});

const lines = (rows: object[]) => rows.map((row) => Object.values(row).join(" ").trim());
const chart = (charts: Chart[], id: string) => charts.find((each) => each.id === id) as BarChart;

// Beacon scores and Albion is caught; Albion's auditor is benched, and Albion scores.
const twoRounds = (): CookTheBooksTable =>
  tableOf("A a B b").play("audit cook fair cook").vote(2, 1, 1, 1).play("- cook - fair").timeOut();

describe("the data files", () => {
  test("each card has a row that says who played it, and a benched seat has none", () => {
    expect(lines(actions.rows(recordOf(twoRounds(), [4])))).toEqual([
      "1 1 audit a person",
      "1 2 cook a person",
      "1 3 play-fair b person",
      "1 4 cook b bot",
      "2 2 cook a person",
      "2 3 play-fair b timeout",
      "2 4 play-fair b bot",
    ]);
  });

  test("each company has a score after each round", () => {
    expect(lines(scores.rows(recordOf(twoRounds())))).toEqual([
      "1 a 0 1 caught",
      "1 b 1 0 cooked",
      "2 a 1 1 cooked 1",
      "2 b 1 0 clean 1",
    ]);
  });

  test("cards and ballots that are still sealed have no rows", () => {
    expect(actions.rows(recordOf(tableOf("A a B b").play("audit cook - -")))).toEqual([]);
    expect(lines(ballots.rows(recordOf(twoRounds().vote(4, 4))))).toEqual([
      "1 1 2 person",
      "1 2 1 person",
      "1 3 1 person",
      "1 4 1 person",
    ]);
  });
});

describe("the charts", () => {
  test("a running table's charts are the same whoever its auditors are", () => {
    const chartsOf = (jobs: string, cards: string) =>
      report.charts(recordOf(tableOf(jobs).play(cards).vote(2, 1, 1, 1)));
    const charts = chartsOf("A a B b", "audit cook fair cook");
    expect(charts.map(({ id }) => id)).toEqual(["points-and-catches", "bench-votes"]);
    expect(charts).toEqual(chartsOf("a A b B", "cook audit cook fair"));
  });

  test("a finished table's charts name the auditors", () => {
    const charts = report.charts(recordOf(twoRounds().timeOut().play("audit cook fair fair")));
    expect(chart(charts, "bench-votes").summary).toBe(
      "Of 4 ballots in 2 votes, 3 named an auditor: {1} and {3}.",
    );
    expect(charts.map(({ headline }) => headline)).toEqual([
      "Albion was caught twice",
      "2 of 4 players cooked, starting in round 1",
      "Most ballots found an auditor",
    ]);
    expect(charts[0]?.summary).toMatch(
      /\. The auditors and Beacon’s accountant won\. \{1\} and \{3\} were the auditors\.$/,
    );
    expect(chart(charts, "who-did-what")).toHaveProperty("rows.0", "{1}, Albion auditor");
  });

  test("a running table is left out of the class's charts, which would give its auditors away", () => {
    expect(report.findings([recordOf(twoRounds())]).map(({ chart }) => chart)).toEqual([]);
  });

  test("cooking is counted by where the company stood before the round", () => {
    const charts = report.findings([stopped(twoRounds())]).map(({ chart }) => chart);
    expect(chart(charts, "cooking-by-round").series[0]?.counts).toEqual(["2 of 2", "1 of 2"]);
    expect(chart(charts, "cooking-under-pressure").series.map(({ values }) => values)).toEqual([
      [null, 1, 0],
      [1, null, null],
    ]);
  });

  test("rounds that fewer than half of the tables reached share a bar", () => {
    const barsOf = (...lengths: number[]) => {
      const cases = lengths.flatMap((length, table) =>
        Array.from({ length }, (_, index) => ({ table, round: index + 1 })),
      );
      return Object.entries(byRound(cases)).map(([label, { length }]) => `${label}: ${length}`);
    };
    expect(barsOf(2, 2, 12)).toEqual(["1: 3", "2: 3", "3–12: 10"]);
    expect(barsOf(2, 2, 3)).toEqual(["1: 3", "2: 3", "3: 1"]);
    expect(barsOf(1, 3)).toEqual(["1: 2", "2: 1", "3: 1"]);
  });

  test("accountants' votes are set against the chance of hitting an auditor blind", () => {
    const hits = chart(
      report.findings([stopped(twoRounds())]).map(({ chart }) => chart),
      "bench-hits",
    );
    expect(hits.series[0]?.counts).toEqual(["2 of 2"]);
    expect(hits.benchmark?.values).toEqual([2 / 3]);
  });

  test("bots are left out of what is said about people, and a few cases get no percentage", () => {
    const summary = (bots: number[]) =>
      chart(
        report.findings([stopped(twoRounds(), bots)]).map(({ chart }) => chart),
        "cooking-by-round",
      ).summary;
    expect(summary([2])).toContain("In this class, accountants cooked on 1 of 2 turns.");
    expect(summary([1, 2, 3, 4])).toContain(
      "In this simulated class, accountants cooked on 3 of 4 turns.",
    );
  });
});
