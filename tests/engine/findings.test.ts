import { describe, expect, test } from "vitest";
import { compare, compareWithChance, rate, rateBesideChance } from "@/lib/engine/report/findings";
import { Sample, shareSeries, type Trial } from "@/lib/engine/report/findings";
import { seededRandom } from "@/lib/engine/random";
import { seatsUpTo, type By } from "@/lib/engine/seat";

/** One "hits/cases" a table. */
const trials = (tables: string): Trial[] =>
  tables.split(" ").flatMap((table, index) => {
    const [hits, cases] = table.split("/").map(Number) as [number, number];
    return seatsUpTo(cases).map((n) => ({ table: index + 1, hit: n <= hits }));
  });
const each = (count: number, table: string) => trials(Array(count).fill(table).join(" "));

test("a rate has its counts, and a percentage only from 10 cases", () => {
  expect(rate(trials("7/9"), "vote")).toBe("7 of 9 votes");
  expect(rate(trials("7/9 0/1"), "vote")).toBe("7 of 10 votes (70%)");
  const lots = trials("1/3").map((trial) => ({ ...trial, chance: 0.4 }));
  expect(rateBesideChance(lots, "game")).toBe("1 of 3 games, where chance would give 1.2");
  const many = trials("83/148").map((trial) => ({ ...trial, chance: 0.4 }));
  expect(rateBesideChance(many, "vote")).toMatch(/\(56%\), where chance would give 59 \(40%\)$/);
});

describe("a conclusion", () => {
  test("is drawn when the tables agree, whichever way", () => {
    expect(compare(each(5, "2/2"), each(5, "0/2"))).toEqual({
      lean: "higher",
      grounds: "The gap ran that way at 5 of 5 tables.",
    });
    const lots = each(6, "1/5").map((trial) => ({ ...trial, chance: 0.5 }));
    expect(compareWithChance(lots).lean).toBe("lower");
  });

  test("needs 10 cases on each side", () => {
    expect(compare(each(9, "1/1"), each(9, "0/20"))).toEqual({
      lean: null,
      scant: true,
      grounds: "That is too few to draw a conclusion from.",
    });
  });

  test("needs 5 tables, however many cases they have", () => {
    expect(compare(each(4, "99/99"), each(4, "0/99")).lean).toBeNull();
  });

  test("does not come from one table's many cases", () => {
    expect(compare(trials("90/90 2/4 1/4 3/4 1/4"), trials("0/90 2/4 2/4 2/4 2/4"))).toEqual({
      lean: null,
      grounds: "The first share was higher at 2 of 5 tables and lower at 2, which could be luck.",
    });
  });

  test("that nearly every table supports is withheld without being called luck", () => {
    const { lean, grounds } = compare(
      trials(`${"2/2 ".repeat(11)}0/40`),
      trials(`${"1/2 ".repeat(11)}40/40`),
    );
    expect(lean).toBeNull();
    expect(grounds).toMatch(/at 11 of 12 tables and lower at 1, but the gaps were too uneven/);
  });

  test("is not drawn when the tables contradict the pooled bars", () => {
    const first = trials("2/2 2/2 2/2 8/20 8/20 8/20");
    const second = trials("14/20 14/20 14/20 0/2 0/2 0/2");
    expect(compare(first, second).lean).toBeNull();
  });

  test("comes by luck in about 1 class in 20, though each table has a bias of its own", () => {
    const random = seededRandom(1);
    const side = () =>
      trials(
        seatsUpTo(12)
          .map(() => `${random.int(0, 20)}/20`)
          .join(" "),
      );
    const found = seatsUpTo(2000).filter(() => compare(side(), side()).lean !== null);
    expect(found.length).toBeGreaterThan(20);
    expect(found.length).toBeLessThan(120);
  });
});

test("a bar pools its tables, and each is a dot", () => {
  expect(shareSeries("Up", "good", [trials("1/2 3/3"), []])).toMatchObject({
    values: [0.8, null],
    counts: ["4 of 5", "0 of 0"],
    dots: [[0.5, 1], []],
  });
});

describe("a sample", () => {
  const table = (by: By, seats = 5, outcome: string | null = "won", stopped = false) => ({
    number: 1,
    options: {},
    participants: Array<string>(seats).fill("P"),
    events: [{ event: { type: "moved" }, by, at: null }],
    state: { outcome },
    alliances: [],
    stopped,
  });
  const counted = (...tables: ReturnType<typeof table>[]) =>
    (["person", "bot", "timeout"] as const).filter((by) => new Sample(tables).counts(by));

  test("counts people alone, even those still playing, and bots only when there are none", () => {
    expect(counted(table("bot"), table("person", 5, null))).toEqual(["person"]);
    expect(counted(table("bot"), table("timeout"))).toEqual(["bot"]);
  });

  test("is no simulation when its people have yet to act", () => {
    expect(new Sample([{ ...table("bot"), attended: true }]).counts("bot")).toBe(false);
  });

  test("has the tables that ended or were stopped", () => {
    const tables = [table("bot"), table("bot", 5, null), table("bot", 5, null, true)];
    expect(new Sample(tables).tables).toEqual([tables[0], tables[2]]);
  });

  test("says whose it is, and when its tables differ in size", () => {
    expect(new Sample([table("bot")]).say("3 won")).toBe("In this simulated class, 3 won.");
    expect(new Sample([table("person", 6), table("bot", 4)]).say("3 won")).toBe(
      "In this class, 3 won. Table sizes differed (4 to 6 seats).",
    );
  });
});
