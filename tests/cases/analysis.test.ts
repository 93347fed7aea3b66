import { expect, test } from "vitest";
import { levelText, stakeIn, worthOf, type Case } from "@/lib/cases/case";
import { isCoreEmpty, shapleyValues } from "@/lib/cases/coalitions";
import { DealSpace } from "@/lib/cases/deal-space";
import { summariseCase } from "@/lib/cases/summary";
import { seededRandom } from "@/lib/engine/random";
import { randomCase } from "./random-case";
import { SMALL_CASE } from "./small-case";

test("a small case has the figures that one gets by hand", () => {
  // Client and supplier get, at a fee of 0, 50 and 100: March 80/0, 50/30, 20/60; May 60/40, 30/70, 0/100.
  expect(summariseCase(SMALL_CASE)).toEqual({
    deals: 6,
    passing: 3,
    unanimous: 3,
    pareto: 4,
    bestTotal: 100,
    nash: { client: 60, supplier: 40 },
  });
  const space = new DealSpace(SMALL_CASE);
  expect(space.dealAt(space.betterThan(space.indexOf([0, 1]))!)).toEqual([1, 0]);
  expect(space.betterThan(space.indexOf([1, 0]))).toBeNull();
});

test("there is no Nash deal when no deal suits everyone", () => {
  const roles = SMALL_CASE.roles.map((role) => ({ ...role, noDeal: 51 }));
  expect(summariseCase({ ...SMALL_CASE, roles })).toMatchObject({ unanimous: 0, nash: null });
});

test("every count agrees with comparing each pair of deals, ties and vetoes included", () => {
  const random = seededRandom(7);
  for (let run = 0; run < 60; run++) {
    const levels = Array.from({ length: random.int(1, 4) }, () => random.int(2, 4));
    const scenario = randomCase(random, random.int(2, 8), levels, random.pick([2, 30]));
    const { roles, issues } = scenario;
    roles[0]!.veto = true;
    scenario.needed = random.int(2, roles.length);
    const space = new DealSpace(scenario);
    const all = Array.from({ length: space.size }, (_, index) =>
      roles.map((role) => worthOf(role, issues!, space.dealAt(index))),
    );
    const where = (fits: (points: number[]) => boolean) =>
      all.flatMap((points, index) => (fits(points) ? [index] : []));
    const beats = (a: number[], b: number[]) =>
      a.every((each, role) => each >= b[role]!) && a.some((each, role) => each > b[role]!);
    const content = (points: number[]) => points.filter((each, at) => each >= roles[at]!.noDeal);

    expect(space.frontier()).toEqual(where((own) => !all.some((other) => beats(other, own))));
    expect(space.unanimous()).toEqual(where((own) => content(own).length === roles.length));
    expect(space.passing()).toEqual(
      where((own) => content(own).length >= scenario.needed! && own[0]! >= roles[0]!.noDeal),
    );
  }
});

test("thirds and tenths that add up alike are a tie", () => {
  const issues = ["a", "b", "c"].map((id) => ({ id, title: id, from: 0, to: 0.3, step: 0.1 }));
  const role = (id: string, ends: number[]) => ({
    ...{ id, title: id, brief: "", noDeal: 1 },
    points: { a: ends, b: ends, c: ends },
  });
  const scenario = { ...SMALL_CASE, issues, roles: [role("up", [0, 1]), role("down", [1, 0])] };
  expect(summariseCase(scenario)).toMatchObject({ deals: 64, pareto: 64, unanimous: 44 });
  expect(levelText(issues[0]!, 3)).toBe("0.3");
  expect(stakeIn(scenario.roles[1]!, issues[0]!)).toBe(1);
});

function coalitionCase(values: Record<string, number>, noDeal = 0): Case {
  return {
    ...SMALL_CASE,
    issues: undefined,
    roles: [..."abc"].map((id) => ({ id, title: id, brief: "", noDeal })),
    coalitions: Object.entries(values).map(([ids, value]) => ({ roles: [...ids], value })),
  };
}

test("a role that every coalition needs gets two thirds, and the core is not empty", () => {
  const scenario = coalitionCase({ ab: 90, ac: 90 });
  expect(shapleyValues(scenario)).toEqual([60, 15, 15]);
  expect(isCoreEmpty(scenario)).toBe(false);
});

test("the core is empty exactly when the three pairs claim more than twice the whole", () => {
  const pairs = { ab: 80, ac: 70, bc: 50 };
  expect(isCoreEmpty(coalitionCase({ ...pairs, abc: 99 }))).toBe(true);
  expect(isCoreEmpty(coalitionCase({ ...pairs, abc: 100 }))).toBe(false);
});

test("whoever a coalition leaves out still has their points for no deal", () => {
  expect(shapleyValues(coalitionCase({ ab: 50 }, 10))).toEqual([25, 25, 10]);
  expect(isCoreEmpty(coalitionCase({ ab: 10, ac: 10, bc: 10 }, -30))).toBe(true);
});
