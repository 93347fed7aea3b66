// Each class chart is counted again from the rows of the CSV files.

import { groupBy, mean, range, sum, uniqBy } from "es-toolkit";
import { describe, expect, test } from "vitest";
import type { TimelineChart } from "@/lib/charts/timeline/chart";
import { dealStyles } from "@/lib/engine/bots/bot";
import { playOut } from "@/lib/engine/bots/playout";
import type { Game } from "@/lib/engine/game";
import { seededRandom } from "@/lib/engine/random";
import type { TableRecord } from "@/lib/engine/report/report";
import { recordOf } from "@/lib/tables/records";
import { openTable } from "../analysis/seated-class";
import { findGame } from "../support/games";

/** Twenty tables of mixed sizes. Every third is stopped part of the way through. */
function tablesOf(game: Game): TableRecord[] {
  const random = seededRandom(15);
  const { min, max } = game.about.seats;
  return range(20).map((index) => {
    const styles = dealStyles(game, "mixed", random.int(min, max), random);
    const options = game.options.parse({});
    const whole = playOut(game, { number: index + 1, options, styles, random });
    if (index % 3 < 2) return whole;
    const events = whole.events.slice(0, whole.events.length * 0.6).map(({ event }) => event);
    const table = openTable(game, index + 1, styles.map(String));
    table.apply({ sequence: 1, commandId: "c", by: "bot", seat: null, at: 0, events } as never);
    return { ...recordOf(table, String as never), attended: false, stopped: true };
  });
}

/** The first 1 to 20 tables, and each table by itself. */
const classesOf = (tables: TableRecord[]) =>
  tables.flatMap((table, index) => [tables.slice(0, index + 1), [table]]);

type Figure = "seat" | "turn" | "round" | "power" | "status";
type Row = Record<Figure, number> & { target: number | null; verdict: string };

const rowsOf = (game: Game, file: string, record: TableRecord) =>
  game.report.datasets.find((each) => each.file === file)!.rows(record) as unknown as Row[];

const drawn = (chart: unknown) =>
  (chart as TimelineChart).panels.flatMap(({ series }) => series.map(({ values }) => values));

/** The same game, with people in these seats. */
const playedBy = (record: TableRecord, isPerson: (seat: number) => boolean): TableRecord => ({
  ...record,
  attended: true,
  events: record.events.map((each) =>
    each.by === "bot" && isPerson((each.event as unknown as { seat: number }).seat)
      ? { ...each, by: "person" }
      : each,
  ),
});

const near = (lines: number[][]) => lines.map((line) => line.map((v) => expect.closeTo(v, 6)));

describe("Promotion", () => {
  const game = findGame("promotion")!;
  const tables = tablesOf(game);

  function playersAt(record: TableRecord) {
    const { goal } = record.options as { goal: number };
    const seats = Object.values(groupBy(rowsOf(game, "standings.csv", record), (row) => row.seat));
    const short = (rows: (typeof seats)[number]) =>
      Math.max(0, goal - rows.at(-1)!.power) + Math.max(0, goal - rows.at(-1)!.status);
    const winners = game.outcome(record.state)?.winners;
    const players = seats.map((rows) => ({
      ahead: winners?.includes(rows[0]!.seat) ?? short(rows) === Math.min(...seats.map(short)),
      at: (tenth: number) => rows.findLast(({ turn }) => turn * 10 <= rows.at(-1)!.turn * tenth)!,
    }));
    return players.every(({ ahead }) => ahead) ? [] : players;
  }

  test("the lines, the title and the guess's answer are true of standings.csv", () => {
    const titles = new Set<string>();
    for (const records of classesOf(tables)) {
      const players = records.flatMap(playersAt);
      const finding = game.report.classOverTime!(records);
      expect(finding === null).toBe(players.length === 0);
      if (!finding) continue;
      const line = (track: Figure, ahead: boolean) =>
        range(11).map((tenth) =>
          mean(players.filter((p) => p.ahead === ahead).map((p) => p.at(tenth)[track])),
        );
      const lines = (["power", "status"] as const).flatMap((track) => [
        line(track, true),
        line(track, false),
      ]);
      expect(drawn(finding.chart)).toEqual(near(lines));

      const [power, status] = [0, 2].map((at) => {
        const gaps = lines[at]!.map((value, tenth) => value - lines[at + 1]![tenth]!);
        return range(12).find((from) => gaps.slice(from).every((gap) => gap > 0.499999))!;
      }) as [number, number];
      const claims: Record<string, [boolean, number | null]> = {
        "pulled ahead in Power before Status": [power < status && status < 11, 0],
        "pulled ahead in Status before Power": [status < power && power < 11, 1],
        "pulled ahead in Power and Status together": [power === status && power < 11, 2],
        "ended well ahead in Power, but not in Status": [power < 11 && status === 11, 0],
        "ended well ahead in Status, but not in Power": [status < 11 && power === 11, 1],
        "ended close to the rest in both counts": [power === 11 && status === 11, null],
      };
      const [, group, claim] = /^The (winner|leader)s? (.*)/.exec(finding.chart.title)!;
      expect(claims[claim!], finding.chart.title).toEqual([true, finding.guess.answer]);
      expect(group === "leader").toBe(records.some((r) => r.stopped && playersAt(r).length > 0));
      titles.add(claim!);
    }
    expect(titles.size).toBeGreaterThan(3);
  });

  test("a game in play is left out, and so is a table of bots in a class of people", () => {
    const [first, second, stopped] = tables as [TableRecord, TableRecord, TableRecord];
    const playing = { ...stopped, stopped: false, attended: true };
    expect(game.report.classOverTime!([playing])).toBeNull();
    const people = playedBy(first, () => true);
    expect(game.report.classOverTime!([people, second, playing])!.chart).toEqual(
      game.report.classOverTime!([first])!.chart,
    );
  });

  test("a bot's seat is left out of a class of people", () => {
    const record = tables[0]!;
    const players = playersAt(record);
    const pair = [true, false].map((wanted) => players.findIndex(({ ahead }) => ahead === wanted));
    const heldBy = (places: number[]) =>
      game.report.classOverTime!([playedBy(record, (seat) => places.includes(seat - 1))]);
    expect(drawn(heldBy(pair)!.chart)).toEqual(
      (["power", "status"] as const).flatMap((track) =>
        pair.map((at) => range(11).map((tenth) => players[at]!.at(tenth)[track])),
      ),
    );
    expect(heldBy(pair.slice(1))).toBeNull();
  });
});

test.each(["office-gossip", "cook-the-books"])("%s leaves bots' acts out of a real class", (id) => {
  const game = findGame(id)!;
  const total = (isPerson: (seat: number) => boolean) => {
    const records = tablesOf(game).map((record) => playedBy(record, isPerson));
    const finding = game.report.classOverTime!(records);
    return finding ? sum(drawn(finding.chart).flat() as number[]) : 0;
  };
  const some = total((seat) => seat === 1);
  expect(total(() => false)).toBe(0);
  expect(some).toBeGreaterThan(0);
  expect(some).toBeLessThan(total(() => true));
});

test("Office Gossip's lines and title are true of pointing.csv", () => {
  const game = findGame("office-gossip")!;
  for (const records of classesOf(tablesOf(game))) {
    const counted = records.filter(({ state }) => game.report.turns(state) > 0);
    const hands = (round: number, gossip: boolean) =>
      mean(
        counted.map((record) => {
          const rows = rowsOf(game, "pointing.csv", record).filter(
            ({ seat, target, ...row }) =>
              row.round <= round &&
              target !== null &&
              target !== seat &&
              (game.report.identity!(record.state, target).role === "gossip") === gossip,
          );
          const { length } = uniqBy(rows, (row) => `${row.round} ${row.seat} ${row.target}`);
          return gossip ? length : length / (record.participants.length - 1);
        }),
      );
    const [own, usual] = [hands(Infinity, true), hands(Infinity, false)];
    const chart = game.report.classOverTime!(records)?.chart;
    expect(!chart).toBe(!(own + usual > 0));
    if (!chart) continue;
    const rounds = range(Math.max(...counted.map(({ state }) => game.report.turns(state))) + 1);
    expect(drawn(chart)).toEqual(near([true, false].map((g) => rounds.map((r) => hands(r, g)))));
    const word = own * 0.9 >= usual ? "more" : usual * 0.9 >= own ? "less" : "about as much";
    expect(chart.title).toContain(`drew ${word} suspicion`);
  }
});

test("Cook the Books' lines and title are true of scores.csv", () => {
  const game = findGame("cook-the-books")!;
  for (const records of classesOf(tablesOf(game))) {
    const rows = records.flatMap((record) => rowsOf(game, "scores.csv", record));
    const chart = game.report.classOverTime!(records)?.chart;
    expect(!chart).toBe(rows.length === 0);
    if (!chart) continue;
    const lines = [/cooked|caught/, /caught/].map((verdicts) =>
      range(Math.max(...rows.map(({ round }) => round)) + 1).map((by) =>
        sum(rows.map(({ round, verdict }) => Number(round <= by && verdicts.test(verdict)))),
      ),
    );
    expect(drawn(chart)).toEqual(lines);
    const said = chart.title.replaceAll("once", "1").match(/\d+/g) ?? [];
    expect(said.map(Number)).toEqual(lines.map((line) => line.at(-1)).filter(Boolean));
  }
});
