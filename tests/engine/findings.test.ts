import { describe, expect, test } from "vitest";
import { shareSeries } from "@/lib/engine/report/findings/bars";
import { againstChance, againstShare, between } from "@/lib/engine/report/findings/gap";
import { Sample } from "@/lib/engine/report/findings/sample";
import { portion, rate, rateBesideChance, type Trial } from "@/lib/engine/report/findings/trials";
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

test.each([
  ["1/1", "the one attack"],
  ["0/1", "no attack"],
  ["2/2", "both attacks"],
  ["0/12", "none of the 12 attacks"],
  ["12/12", "all 12 attacks"],
  ["5/9", "5 of the 9 attacks"],
  ["12/14", "86% of the attacks"],
])("%s is said as “%s”", (counts, said) => expect(portion(trials(counts), "attack")).toBe(said));

describe("a gap", () => {
  test("is level under 5 points, or within half a case", () => {
    expect(between(trials("54/100"), trials("50/100")).lean).toBe("level");
    expect(between(trials("50/100"), trials("55/100")).lean).toBe("lower");
    expect(between(trials("1/2"), trials("1/3")).lean).toBe("level");
    const third = (chance: number) => againstChance(trials("1/3").map((t) => ({ ...t, chance })));
    expect([third(0.1).lean, third(0.4).lean]).toEqual(["higher", "level"]);
  });

  test("on 2 cases, however wide, ranks below a modest one on 20", () => {
    const solid = between(each(4, "3/5"), trials("2/5 2/5 3/5 3/5")).strength;
    expect(between(each(2, "1/1"), each(2, "0/100")).strength).toBeLessThan(solid);
    expect(againstShare(each(2, "1/1"), 0.1).strength).toBeLessThan(solid);
  });

  test("that every table shows ranks above the same gap from one table", () => {
    const rest = each(4, "5/10");
    expect(between(each(4, "6/10"), rest).strength).toBeGreaterThan(
      between(trials("9/10 5/10 5/10 5/10"), rest).strength,
    );
  });

  test.each([
    ["9/9", "It rests on one table, which cannot rule luck out."],
    ["2/2 2/2 0/2", "at 2 of 3 tables, and the other way at 1. Luck could easily explain that."],
    [
      "2/2 2/2 2/2 2/2",
      "at 4 of 4 tables. Tables agree that well by luck about 1 time in 8, so they cannot",
    ],
    [`${"2/2 ".repeat(9)}0/2`, "about 1 time in 47, so luck is an unlikely explanation."],
    [`90/90${" 0/2".repeat(7)}`, "at 1 of 8 tables, and the other way at 7. Luck could easily"],
  ])("at tables of %s has its caution", (tables, caution) => {
    expect(againstShare(trials(tables), 0.5).agreement).toContain(caution);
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
    expect(counted(table("bot"), table("timeout"))).toContain("bot");
  });

  test("of a sample class counts its bots, even once the instructor has taken a seat", () => {
    const sample = new Sample([{ ...table("person"), attended: true, sample: true }]);
    expect([sample.simulated, sample.counts("bot"), sample.counts("person")]).toEqual([
      true,
      true,
      true,
    ]);
    expect(sample.counts("timeout")).toBe(false);
  });

  test("is no simulation when its people have yet to act", () => {
    expect(new Sample([{ ...table("bot"), attended: true }]).counts("bot")).toBe(false);
  });

  test("has the tables that ended or were stopped", () => {
    const tables = [table("bot"), table("bot", 5, null), table("bot", 5, null, true)];
    expect(new Sample(tables).tables).toEqual([tables[0], tables[2]]);
  });
});
