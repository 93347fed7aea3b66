import { parse } from "csv-parse/sync";
import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { csvLines } from "@/lib/exports/data/csv";
import { exportFiles, exportZip } from "@/lib/exports/data/files";
import { dealStyles } from "@/lib/engine/bots/bot";
import type { Game } from "@/lib/engine/game";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import type { TableRecord } from "@/lib/engine/report/report";
import { GAMES_AND_CASES } from "../support/games";

const NOON = Date.UTC(2026, 2, 4, 12);

function simulated(game: Game, number: number): TableRecord {
  const random = seededRandom(number);
  const styles = dealStyles(game, "mixed", game.about.seats.max, random);
  return playOut(game, { number, options: game.options.parse({}), styles, random });
}

/** The same game as a live table would hold it after so many events, a second apart. */
function live(game: Game, record: TableRecord, count = record.events.length): TableRecord {
  const events = record.events
    .slice(0, count)
    .map((each, index) => ({ ...each, at: NOON + index * 1000 }));
  const initial = game.initial(record.participants.length, record.options);
  const state = events.reduce((before, { event }) => game.evolve(before, event), initial);
  const alliances = record.alliances.map((alliance) => ({
    ...alliance,
    memberships: alliance.memberships.map(({ seat, joined, left }) => ({
      seat,
      joined: { ...joined, at: NOON + joined.event * 1000 },
      left: left && { ...left, at: NOON + left.event * 1000 },
    })),
  }));
  return { ...record, events, state, alliances };
}

function read(game: Game, records: TableRecord[]) {
  const files = exportFiles(game, records);
  const bytes = (file: string) => Buffer.from(files.find(({ name }) => name === file)!.bytes);
  return {
    names: files.map(({ name }) => name),
    bytes,
    header: (file: string) => parse(bytes(file), { bom: true })[0]!,
    rows: (file: string) =>
      parse<Record<string, string>>(bytes(file), { bom: true, columns: true }),
  };
}

describe.each(GAMES_AND_CASES.map((game) => [game.about.id, game] as const))("%s", (id, game) => {
  const first = simulated(game, 1);
  const records = [first, simulated(game, 2)];

  test("tables.csv says how each game ended", () => {
    expect(read(game, records).rows("tables.csv")).toEqual(
      records.map(({ number, state }) => ({
        table: `${number}`,
        game: id,
        seats: `${game.about.seats.max}`,
        turns: `${game.report.turns(state)}`,
        ending: game.outcome(state)!.ending,
        winners: game.outcome(state)!.winners.join(" "),
        stopped: "0",
        ...(game.paper && { paper: "0" }),
      })),
    );
  });

  test("every file has one byte order mark, and ends each line with CR LF", () => {
    const { names, bytes } = read(game, records);
    for (const name of names) expect(`${bytes(name)}`).toMatch(/^\uFEFF([^\r\n\uFEFF]+\r\n)+$/);
  });

  test.each([
    ["simulated", records],
    ["live", [live(game, first)]],
    ["no", []],
  ])("the codebook explains exactly the columns of %s tables", (_, tables) => {
    const { names, header, rows } = read(game, tables);
    const columns = names
      .filter((name) => name !== "codebook.csv")
      .flatMap((name) => header(name).map((column) => `${name} ${column}`));
    const explained = rows("codebook.csv").filter(({ meaning }) => meaning);
    expect(explained.map(({ file, column }) => `${file} ${column}`)).toEqual(columns);
  });

  test("a dataset's rows hold its columns and no others", () => {
    for (const { columns, rows } of game.report.datasets) {
      // A row may also say when the seat in one of its columns acted.
      const times = Object.keys(columns).map((column) => `${column}_at`);
      const keysOf = (row: object) => Object.keys(row).filter((key) => !times.includes(key));
      const shapes = new Set(rows(first).map((row) => `${keysOf(row).sort()}`));
      shapes.delete(`${[...Object.keys(columns), "at"].sort()}`);
      expect([...shapes]).toEqual([]);
    }
  });

  test("only live tables carry the time", () => {
    const timed = read(game, [live(game, first)]);
    const untimed = read(game, records);
    expect(timed.rows("seats.csv")[0]!.at).toBe("2026-03-04T12:00:00.000Z");
    for (const name of timed.names.filter((each) => each !== "codebook.csv")) {
      expect(timed.header(name)).toEqual([...untimed.header(name), "at"]);
      for (const { at } of timed.rows(name)) expect(at).toMatch(/^2026-03-04T[\d:]{8}\.000Z$/);
    }
  });

  test.each([0, 1, 5])("a table stopped after %i events is unfinished, with no winner", (count) => {
    expect(read(game, [live(game, first, count)]).rows("tables.csv")).toMatchObject([
      { turns: "0", ending: "unfinished", winners: "" },
    ]);
  });

  test("a name stays text, whatever is in it", () => {
    const names = ['=HYPERLINK("x")', 'Zoë "Z", 李', "two\nlines", "-1+2"];
    const participants = first.participants.map((style, index) => names[index] ?? style);
    const seats = read(game, [{ ...first, participants }]).rows("seats.csv");
    expect(seats.slice(0, 4).map(({ participant }) => participant)).toEqual([
      `'${names[0]}`,
      names[1],
      names[2],
      `'${names[3]}`,
    ]);
  });

  test("the zip holds the same files", () => {
    const { names, bytes } = read(game, records);
    const zipped = unzipSync(exportZip(game, records));
    expect(Object.keys(zipped)).toEqual(names);
    for (const name of names) expect(bytes(name).equals(zipped[name]!)).toBe(true);
  });
});

test("a negative number stays a number, yes and no are 1 and 0, and a line feed is quoted", () => {
  const row = { a: -2, b: true, c: false, d: null, e: "@x", f: "x\ny" };
  expect(csvLines(Object.keys(row), [row])).toBe(`-2,1,0,,'@x,"x\ny"\r\n`);
});
