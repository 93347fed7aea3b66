import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { arrange, evenOut, separate } from "@/lib/sessions/seating/arrange";
import { pairsAgain } from "@/lib/sessions/seating/friction";
import {
  botsIn,
  place,
  reserved,
  tablesBy,
  type SeatingPlan,
  type Wishes,
} from "@/lib/sessions/seating/plan";
import { remarksOn } from "@/lib/sessions/seating/remarks";
import { allowedSeats } from "@/lib/sessions/seating/table-sizes";
import { MOST_TABLES } from "@/lib/tables/limits";
import { GAMES_AND_CASES } from "../../support/games";

const FOUR_TO_SIX = { min: 4, max: 6, preferred: [5, 6, 4] };

const guest = (id: string, facts: { group?: string; sitsAt?: number } = {}) => ({
  id,
  name: id,
  group: facts.group ?? null,
  sitsAt: facts.sitsAt ?? null,
});
type Named = ReturnType<typeof guest>;

const many = (count: number, prefix = "p", facts: Parameters<typeof guest>[1] = {}) =>
  Array.from({ length: count }, (_, index) => guest(`${prefix}${index + 1}`, facts));
const wishing = (wishes: Partial<Wishes> = {}): Wishes => ({
  method: "random",
  seats: FOUR_TO_SIX,
  apart: [],
  met: [],
  seed: 1,
  ...wishes,
});
const tablesOf = (guests: Named[], { at }: SeatingPlan) => tablesBy(guests, ({ id }) => at[id]);
const idsAt = (guests: Named[], plan: SeatingPlan) =>
  [...tablesOf(guests, plan).values()].map((table) => table.map(({ id }) => id));
const sizesOf = (guests: Named[], plan: SeatingPlan) =>
  idsAt(guests, plan).map(({ length }) => length);
const moved = (before: SeatingPlan, after: SeatingPlan) =>
  Object.keys(after.at).filter((id) => before.at[id] && before.at[id] !== after.at[id]);

describe.each(GAMES_AND_CASES.map(({ about }) => about))("a plan for $title", ({ seats: all }) => {
  it("seats any class once each however it comes and goes, with the fewest bots if it is free to", () => {
    const count = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 600 }));
    fc.assert(
      fc.property(
        fc.array(count, { minLength: 1, maxLength: 3 }),
        fc.constantFrom("random", "group", "new-partners", "table"),
        fc.option(fc.integer({ min: all.min, max: all.max }), { freq: 2 }),
        fc.integer({ min: 1, max: 150 }),
        (counts, method, size, teams) => {
          const seats = allowedSeats(all, size, false);
          const everyone = many(600).map((each, index) => {
            const team = (index * index) % teams;
            return team === 0 ? each : guest(each.id, { group: `Team ${team}`, sitsAt: team * 2 });
          });
          const met = idsAt(everyone, arrange(everyone, wishing({ seed: 2 })));
          const wishes = wishing({ method, seats, met, apart: [["p1", "p2", "p3"]] });
          let plan: SeatingPlan | undefined;
          for (const present of counts) {
            const guests = everyone.slice(0, present);
            plan = arrange(guests, wishes, plan);
            const sizes = sizesOf(guests, plan);

            expect(sizes.reduce((sum, each) => sum + each)).toBe(present);
            expect(Math.max(...sizes)).toBeLessThanOrEqual(seats.max);
            if (method === "group" || method === "table") continue;
            const fewestSeats = Math.max(present, Math.ceil(present / seats.max) * seats.min);
            expect(present + botsIn(tablesOf(guests, plan), seats)).toBe(fewestSeats);
            expect(Math.max(...Object.values(plan.at))).toBe(sizes.length);
          }
        },
      ),
      { seed: 1, numRuns: 40 },
    );
  });

  it("takes 600 people at its smallest tables", () => {
    const guests = many(600);
    const plan = arrange(guests, wishing({ seats: allowedSeats(all, all.min, false) }));

    expect(sizesOf(guests, plan).length).toBeLessThanOrEqual(MOST_TABLES);
  });
});

describe("a plan as people come and go", () => {
  it("moves nobody unless that saves a bot, and then as few as it can", () => {
    const moves: Record<number, number> = {};
    let plan = arrange(many(8), wishing());
    for (let count = 9; count <= 30; count++) {
      const next = arrange(many(count), wishing(), plan);
      if (moved(plan, next).length > 0) moves[count] = moved(plan, next).length;
      plan = next;
    }

    // Each time, every table was full.
    expect(moves).toEqual({ 13: 3, 19: 3, 25: 4 });
  });

  it("moves nobody once adjusted, keeps a leaver's table for them, and evens out on request", () => {
    const guests = many(10);
    const adjusted = place(arrange(guests, wishing()), { p1: 3 });
    const without = arrange(guests.slice(1), wishing(), adjusted);
    const back = arrange(guests, wishing(), without);

    expect(back.at).toEqual(adjusted.at);
    expect(sizesOf(guests, evenOut(guests, wishing(), back))).toEqual([5, 5]);
  });

  it("gives each arrival the table that was reserved for them", () => {
    const ahead = arrange(many(20), wishing());
    let plan = reserved(ahead);
    for (let count = 0; count <= 20; count++) plan = arrange(many(count), wishing(), plan);

    expect(plan.at).toEqual(ahead.at);
  });

  it("differs from seed to seed", () => {
    const [first, second] = [1, 2].map((seed) => arrange(many(20), wishing({ seed })).at);

    expect(first).not.toEqual(second);
  });
});

describe("by group", () => {
  const wishes = wishing({ method: "group" });
  const teams = (...sizes: number[]) =>
    sizes.flatMap((size, index) => many(size, "abcd"[index], { group: "ABCD"[index] }));
  const groupsAt = (guests: Named[], plan = arrange(guests, wishes)) =>
    [...tablesOf(guests, plan).values()].map((table) =>
      table.map(({ group }) => group ?? "-").join(""),
    );

  it.each([
    ["gives each its own table", teams(4, 6), ["AAAA", "BBBBBB"]],
    ["splits one that is too big", teams(10), ["AAAAA", "AAAAA"]],
    ["pairs those that are too small", teams(3, 5, 2), ["AAACC", "BBBBB"]],
    ["fills small ones with the groupless", [...teams(3, 3), ...many(2)], ["AAA-", "BBB-"]],
    ["gives the groupless a table", [...teams(4), ...many(4)], ["AAAA", "----"]],
    ["adds a bot sooner than split a group", teams(6, 3), ["AAAAAA", "BBB"]],
  ])("%s", (_, guests, expected) => {
    expect(groupsAt(guests)).toEqual(expected);
  });

  it("ends with a table a group when its people arrive one by one", () => {
    const guests = teams(5, 5, 5).toSorted((a, b) => a.id[1]!.localeCompare(b.id[1]!));
    let plan: SeatingPlan | undefined;
    for (let count = 1; count <= 15; count++) plan = arrange(guests.slice(0, count), wishes, plan);

    expect(groupsAt(guests, plan).toSorted()).toEqual(["AAAAA", "BBBBB", "CCCCC"]);
  });

  it("says what it had to do", () => {
    const guests = teams(10, 3, 3);

    expect(remarksOn(tablesOf(guests, arrange(guests, wishes)), wishes)).toEqual([
      "Split between tables: A.",
      "Sharing a table: B with C.",
    ]);
  });
});

describe("with new partners", () => {
  it.each([
    // Five people over two tables make at least 4 pairs, and over three at least 2.
    [10, 1, 8],
    [15, 1, 6],
    [25, 1, 0],
    [63, 3, 0],
    [600, 3, 0],
  ])("repeats the fewest pairs for %i people after %i games", (count, games, fewest) => {
    const guests = many(count);
    const met: string[][] = [];
    const next = (seed: number) => arrange(guests, wishing({ method: "new-partners", met, seed }));
    for (let game = 0; game < games; game++) met.push(...idsAt(guests, next(game)));

    expect(pairsAgain(tablesOf(guests, next(9)).values(), met)).toHaveLength(fewest);
  });
});

describe("keeping people apart", () => {
  const apart = [["a1", "a2", "a3"]];
  const guests = [1, 2, 3].flatMap((n) => many(5, "abc"[n - 1], { group: `${n}`, sitsAt: n }));

  it.each(["random", "group", "new-partners", "table"] as const)("outranks %s", (method) => {
    const plan = arrange(guests, wishing({ method, apart }));

    expect(new Set(apart[0]!.map((id) => plan.at[id])).size).toBe(3);
    expect(botsIn(tablesOf(guests, plan), FOUR_TO_SIX)).toBe(0);
  });

  it("changes a plan by one swap when a pair is named", () => {
    const plan = arrange(guests, wishing());
    const pair = idsAt(guests, plan)[0]!.slice(0, 2);

    expect(moved(plan, separate(guests, wishing({ apart: [pair] }), plan))).toHaveLength(2);
  });

  it("leaves the fewest together when there are too few tables", () => {
    const ten = guests.slice(0, 10);
    const plan = arrange(ten, wishing({ apart }));

    expect(pairsAgain(tablesOf(ten, plan).values(), apart)).toHaveLength(1);
  });
});

describe("by table number", () => {
  const wishes = wishing({ method: "table" });
  const guests = [
    ...many(7, "full", { sitsAt: 2 }),
    ...many(2, "few", { sitsAt: 7 }),
    guest("typo", { sitsAt: 77 }),
    guest("silent"),
  ];
  const plan = arrange(guests, wishes);

  it("keeps the numbers, and finds room for the rest", () => {
    expect([...tablesOf(guests, plan).keys()]).toEqual([2, 7, 77]);
    expect(idsAt(guests, plan)[1]).toEqual(["full7", "few1", "few2", "silent"]);
    expect(remarksOn(tablesOf(guests, plan), wishes)).toEqual([
      "The only one to give their number, which may be a typo: typo (77).",
      "Too full for 6 seats: table 2 (7 people).",
      "To change tables: full7 (2 to 7).",
      "No number yet, and seated where there is room: silent.",
    ]);
  });

  it("lets the instructor overrule an answer", () => {
    const mended = arrange(guests, wishes, place(plan, { typo: 7 }));

    expect([...tablesOf(guests, mended).keys()]).toEqual([2, 7]);
  });
});
