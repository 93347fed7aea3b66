// Each built-in case has the structure that it is meant to teach, and that its teaching note states.

import { describe, expect, test } from "vitest";
import { levelValue, stakeIn, worthOf } from "@/lib/cases/case";
import { isCoreEmpty, shapleyValues } from "@/lib/cases/coalitions";
import { DealSpace } from "@/lib/cases/deal-space";
import { checkCase } from "@/lib/cases/schema";
import { BUILT_IN_CASES } from "@/lib/games/case/built-in/cases";

const { roaster, gasworks, festivals, "job-offer": jobOffer } = BUILT_IN_CASES;

test.each(Object.values(BUILT_IN_CASES))("$title is a valid file with a teaching note", (each) => {
  expect(checkCase(each)).toEqual({ ok: true, value: each });
  expect(each.teachingNote).toContain("points to land");
});

test("The Roaster only divides, within a zone that the middle of its range does not give away", () => {
  const space = new DealSpace(roaster);
  const prices = space.unanimous().map((level) => levelValue(roaster.issues![0]!, level));
  expect([prices[0], prices.at(-1)]).toEqual([13_000, 21_000]);
  expect(new Set(space.frontier().map((index) => space.totalOf(index)))).toEqual(new Set([8000]));
  expect(space.frontier()).toHaveLength(space.size);
  expect(space.pointsOf((space.size - 1) / 2)).toEqual([6000, 2000]);
});

describe("The Job Offer", () => {
  const { issues = [], roles } = jobOffer;
  const worth = (deal: number[]) => roles.map((role) => worthOf(role, issues, deal));

  test("has an issue that divides, two trades and an issue on which both agree", () => {
    const kinds = issues.map((issue) => {
      const [mine, theirs] = roles.map(({ points }) => points![issue.id]!);
      if (mine!.indexOf(Math.max(...mine!)) === theirs!.indexOf(Math.max(...theirs!)))
        return "agree";
      const gap = stakeIn(roles[0]!, issue) - stakeIn(roles[1]!, issue);
      return gap === 0 ? "divide" : gap > 0 ? "candidate" : "manager";
    });
    expect(kinds).toEqual(["divide", "manager", "candidate", "candidate", "manager", "agree"]);
  });

  test("pays 48 each for meeting in the middle, and 72 each for trading", () => {
    expect(worth([4, 2, 2, 2, 2, 1])).toEqual([48, 48]);
    expect(worth([4, 0, 4, 4, 4, 3])).toEqual([72, 72]);
    expect(new DealSpace(jobOffer).bestTotal).toBe(144);
  });
});

describe("The Old Gasworks", () => {
  const space = new DealSpace(gasworks);
  const { issues = [], roles } = gasworks;

  test("lets few plans pass, and each small party can be the one left out", () => {
    expect([space.size, space.passing().length, space.unanimous().length]).toEqual([432, 37, 7]);
    const leftOut = space
      .passing()
      .flatMap((index) => roles.filter(({ noDeal }, at) => space.pointsOf(index)[at]! < noDeal));
    expect(new Set(leftOut.map(({ id }) => id))).toEqual(
      new Set(["residents", "heritage", "traders"]),
    );
  });

  test("suits everyone only with ten storeys, the gasholder and no shopping centre", () => {
    for (const index of space.unanimous()) {
      const [height, , gasholder, shops] = space.dealAt(index);
      expect(levelValue(issues[0]!, height!)).toBe("10 storeys");
      expect(levelValue(issues[2]!, gasholder!)).not.toBe("Demolished");
      expect(levelValue(issues[3]!, shops!)).not.toBe("A shopping centre");
    }
  });

  test("passes no party's own favourite plan", () => {
    for (const { points } of roles) {
      const favourite = issues.map(({ id }) => points![id]!.indexOf(Math.max(...points![id]!)));
      expect(space.passing()).not.toContain(space.indexOf(favourite));
    }
  });
});

test("in Three Festivals every split can be outbid, though all three together get most", () => {
  expect(isCoreEmpty(festivals)).toBe(true);
  expect(shapleyValues(festivals).map(Math.round)).toEqual([76, 51, 36]);
  expect(festivals.coalitions!.toSorted((a, b) => b.value - a.value)[0]!.roles).toHaveLength(3);
});
