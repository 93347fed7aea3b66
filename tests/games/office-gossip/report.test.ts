import { expect, test } from "vitest";
import type { BarChart } from "@/lib/charts/bars/chart";
import type { MatrixChart } from "@/lib/charts/matrix/chart";
import type { By } from "@/lib/engine/seat";
import { report } from "@/lib/games/office-gossip/report/report";
import { GOSSIP, GossipTable } from "./table";

const SLANDER = { [GOSSIP]: "slander" } as const;

/** Seat 2 is safe on 3 points; seat 3 is demoted, after the gossip's bluff and a change of mind. */
function twoRounds(): GossipTable {
  const table = new GossipTable().round(2, { 2: 2, 3: 1 }).whisper(SLANDER);
  table.point(GOSSIP, GOSSIP, 5).point(3, 4, GOSSIP, 2);
  return table.timeOut().timeOut().timeOut();
}

const caught = () => twoRounds().round(GOSSIP, SLANDER);
const rows = (file: string, table: GossipTable) =>
  report.datasets.find((each) => each.file === file)!.rows(table.record());
const chart = (id: string, table: GossipTable) =>
  report.charts(table.record()).find((each) => each.id === id) as MatrixChart;
const texts = ({ cells }: MatrixChart) => cells.map((row) => row.map((cell) => cell?.text ?? null));
const classChart = (id: string, ...tables: [GossipTable, By][]) =>
  report
    .findings(
      tables
        .map(([table, by]) => table.record(by))
        .map((record, i) => ({ ...record, number: i + 1 })),
    )
    .map(({ chart }) => chart)
    .find((each) => each.id === id) as BarChart;

test("rounds.csv has a row for each verdict", () => {
  expect(rows("rounds.csv", caught())).toMatchObject([
    { round: 1, scapegoat: 2, slander: 0, points: 3, result: "safe" },
    { round: 2, scapegoat: 3, slander: 1, points: 0, result: "demoted" },
    { round: 3, scapegoat: 1, slander: 1, points: 0, result: "gossip-caught" },
  ]);
});

test("whispers.csv gives a value to Brownie Points alone, and leaves out the round in hand", () => {
  const whispers = rows("whispers.csv", twoRounds().whisper());
  expect(whispers).toHaveLength(10);
  expect(whispers.slice(0, 2)).toMatchObject([
    { round: 1, seat: 1, card: "no-comment", value: null, by: "person" },
    { round: 1, seat: 2, card: "brownie-point", value: 2, by: "person" },
  ]);
});

test("pointing.csv keeps every move, and marks each seat's last", () => {
  const moves = rows("pointing.csv", twoRounds()).filter(
    (row) => row.round === 2 && row.seat === 1,
  );
  expect(moves).toMatchObject([
    { move: 1, target: 1, final: false },
    { move: 4, target: 3, final: true },
  ]);
});

test("standing shows each verdict in its round", () => {
  expect(texts(chart("standing", caught())).slice(0, 3)).toEqual([
    [null, null, "Caught"],
    ["Safe +3", "", ""],
    [null, "Demoted +0", ""],
  ]);
});

test("suspicion counts other seats' hands, and not a volunteer's own", () => {
  expect(texts(chart("suspicion", caught()))[0]).toEqual(["", "1", "3"]);
});

test("the leader is whoever had pointed at the scapegoat the longest", () => {
  const tones = chart("who-led", twoRounds()).cells.map((row) => row[1]?.tone);
  expect(tones).toEqual(["second", "second", undefined, "first", "neutral"]);
});

test("the bluff sets what the gossip whispered beside what they did", () => {
  expect(texts(chart("bluff", caught())).slice(0, 2)).toEqual([
    ["No Comment", "Slander", "Slander"],
    ["No", "Yes", "Yes"],
  ]);
  expect(chart("bluff", caught()).summary).toContain(
    "They volunteered for 0 of 1 clean pile and 2 of 2 slandered piles.",
  );
  expect(chart("bluff", new GossipTable().round(GOSSIP, SLANDER)).summary).not.toContain("clean");
});

test("a stop during the pointing breaks the seal on that round's whispers", () => {
  const record = { ...twoRounds().whisper(SLANDER).record(), stopped: true };
  const bluff = report.charts(record).find(({ id }) => id === "bluff")!;
  expect(bluff.summary).toContain("Slander in 2 of 3 rounds");
  expect(report.datasets[0]!.rows(record)).toHaveLength(14);
});

test("a table's slide ends each round with its scapegoat and verdict, under the gossip's fate", () => {
  const slide = report.slide!(caught().record()) as MatrixChart;
  expect(slide.headline).toBe("The gossip was caught in round 3");
  expect(texts(slide).slice(-2)).toEqual([
    ["{2}", "{3}", "{1}"],
    ["Safe +3", "Demoted +0", "Caught"],
  ]);
  expect(chart("bluff", caught()).headline).toContain("a pile that they had slandered");
});

test("no chart gives the gossip away while the game runs", () => {
  const record = twoRounds().record();
  const other = { ...record, state: { ...record.state, gossip: 5 } };
  expect(report.charts(other)).toEqual(report.charts(record));
  expect(report.slide!(other)).toEqual(report.slide!(record));
  expect(report.findings([other]).map(({ chart }) => chart)).toEqual(
    report.findings([record]).map(({ chart }) => chart),
  );
});

test("the class's results stand beside each table's own chance, without unfinished games", () => {
  const unfinished = new GossipTable().send({ type: "last-round" }).round(2);
  const { series, benchmark } = classChart(
    "results-against-chance",
    [caught(), "person"],
    [new GossipTable(6).round(GOSSIP), "person"],
    [unfinished, "person"],
  );
  expect(series[0]).toMatchObject({ values: [0.5, 0.5], counts: ["1 of 2", "1 of 2"] });
  expect(benchmark?.values[1]).toBeCloseTo((2 / 5 + 3 / 6) / 2);
});

test("rounds that only bots pointed in are left out of what is said about people", () => {
  const counts = (...tables: [GossipTable, By][]) =>
    classChart("finding-the-gossip", ...tables).series[0]?.counts;
  expect(counts([caught(), "person"], [caught(), "bot"])).toEqual(["1 of 2", "0 of 1"]);
  expect(counts([caught(), "bot"], [caught(), "bot"])).toEqual(["2 of 4", "0 of 2"]);
});
