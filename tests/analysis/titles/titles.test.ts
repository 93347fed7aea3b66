// Every finding's title and answer, against a recount from the CSV files alone.

import { groupBy, isEqual, memoize, range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { rankedFindings } from "@/lib/analysis/findings";
import { playOut } from "@/lib/engine/bots/playout";
import type { Game } from "@/lib/engine/game";
import { seededRandom, type Random } from "@/lib/engine/random";
import type { TableRecord } from "@/lib/engine/report/report";
import { exportFiles } from "@/lib/exports/data/files";
import { readCsv } from "../../exports/read-back";
import { findGame } from "../../support/games";
import type { Claims, Files } from "./claims";
import { cookTheBooks } from "./cook-the-books";
import { officeGossip } from "./office-gossip";
import { promotion } from "./promotion";

const POOL = 24;
const CLASSES = 120;

/** The table as it stood at some moment when it was waiting for a move. */
function cutShort(game: Game, whole: TableRecord, random: Random): TableRecord {
  const { participants, options } = whole;
  const wanted = random.int(1, whole.events.length - 1);
  const waiting = (state: unknown) =>
    participants.some((_, index) => game.prompts(state, index + 1).length > 0);
  let [state, length] = [game.initial(participants.length, options), 0];
  for (const { event } of whole.events) {
    if (length >= wanted && waiting(state)) break;
    [state, length] = [game.evolve(state, event), length + 1];
  }
  const alliances = whole.alliances.map((alliance) => ({
    ...alliance,
    memberships: alliance.memberships
      .filter(({ joined }) => joined.event <= length)
      .map((one) => (one.left && one.left.event > length ? { ...one, left: null } : one)),
  }));
  return { ...whole, state, alliances, events: whole.events.slice(0, length) };
}

/** People play all but the last seat, which a bot fills. */
function withPeople(record: TableRecord): TableRecord {
  const held = range(1, record.participants.length);
  const events = record.events.map((each) => {
    const isBots = (each.event as { seat?: number }).seat === held.length + 1;
    return each.by === "bot" && !isBots ? { ...each, by: "person" as const } : each;
  });
  return { ...record, events, held, attended: true };
}

function withFiles(game: Game, record: TableRecord) {
  const files = exportFiles(game, [record]).map(
    ({ name, bytes }) => [name, readCsv(bytes)] as const,
  );
  return { record, files: Object.fromEntries(files) };
}

/** Of every six tables, two were stopped and one is still playing. Each is there with bots and with people. */
const poolOf = memoize((game: Game) =>
  range(1, POOL + 1).map((number) => {
    const random = seededRandom(number);
    const { min, max } = game.about.seats;
    const styles = range(random.int(min, max)).map(() =>
      number % 4 === 0 ? "random" : random.pick(Object.keys(game.bots)),
    );
    const options = game.options.parse(
      game.about.id === "promotion" ? { anonymousBallots: number % 5 === 0 } : {},
    );
    const whole = playOut(game, { number, options, styles, random });
    const cut = number % 6 < 3 ? cutShort(game, whole, random) : whole;
    const record = game.outcome(cut.state) ? cut : { ...cut, stopped: number % 6 > 0 };
    return { bots: withFiles(game, record), people: withFiles(game, withPeople(record)) };
  }),
);

/** A simulated class, a real one, or a sample class in which the instructor has taken a seat. */
function classOf(game: Game, seed: number) {
  const random = seededRandom(seed);
  const kind = (["simulated", "real", "sample"] as const)[seed % 3];
  const tables = random
    .shuffle(poolOf(game))
    .slice(0, 1 + ((seed % 2 ? seed >> 1 : seed % 4) % 20))
    .map((table, index) =>
      kind === "real" || (kind === "sample" && index === 0) ? table.people : table.bots,
    );
  const over = tables.filter(({ files }) => {
    const { ending, stopped } = files["tables.csv"]![0]!;
    return ending !== "unfinished" || stopped === "1";
  });
  return {
    findings: rankedFindings(
      game,
      tables.map(({ record }) => ({ record: { ...record, sample: kind === "sample" } })),
    ).filter(({ chart }) => !chart.id.startsWith("compare-")),
    files: over.map(({ files }): Files => ({
      rows: (file) => files[file]!,
      counts: (by) => by === "person" || (by === "bot" && kind !== "real"),
    })),
  };
}

describe.each([
  ["promotion", promotion, "votes.csv", { vote: "down" }],
  ["office-gossip", officeGossip, "rounds.csv", { scapegoat: "1" }],
  ["cook-the-books", cookTheBooks, "actions.csv", { card: "play-fair" }],
] as const)("in classes of 1 to 20 tables of %s", (id, recount, file, slip) => {
  const game = findGame(id)!;
  const classes = memoize(() => range(CLASSES).map((seed) => classOf(game, seed)));
  const present = (claims: Claims) =>
    Object.fromEntries(Object.entries(claims).filter(([, claim]) => claim));
  const said = ({ findings }: ReturnType<typeof classOf>) =>
    Object.fromEntries(
      findings.map(({ chart, guess }) => [
        chart.id,
        { title: chart.title, answer: guess.options[guess.answer!] },
      ]),
    );

  test("every title and every answer is what the CSV files say", () => {
    for (const [seed, each] of classes().entries())
      expect(said(each), `class ${seed}`).toEqual(present(recount(each.files)));
  });

  test("every finding came up, and went more than one way", () => {
    const byId = groupBy(
      classes().flatMap(({ findings }) => findings),
      ({ chart }) => chart.id,
    );
    expect(Object.keys(byId).sort()).toEqual(Object.keys(recount([])).sort());
    for (const [name, findings] of Object.entries(byId))
      expect(new Set(findings.map(({ guess }) => guess.answer)).size, name).toBeGreaterThan(1);
  });

  test("one wrong column in the files is caught", () => {
    const spoilt = ({ rows, counts }: Files): Files => ({
      counts,
      rows: (name) => (name === file ? rows(name).map((row) => ({ ...row, ...slip })) : rows(name)),
    });
    // Not every class has a finding that rests on that column.
    const isCaught = (each: ReturnType<typeof classOf>) =>
      !isEqual(said(each), present(recount(each.files.map(spoilt))));
    expect(classes().some(isCaught)).toBe(true);
  });
});
