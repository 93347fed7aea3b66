import { expect, test } from "vitest";
import { tallyOfPlaywright, tallyOfVitest } from "./tally.js";

const vitest = (numPassedTests: number, numTotalTests: number) => ({
  numPassedTests,
  numTotalTests,
});

test("a clean run counts its tests", () => {
  expect(tallyOfVitest(true, vitest(7, 7))).toEqual({ passed: 7, failed: 0 });
  expect(tallyOfPlaywright(true, { stats: { expected: 3 } })).toEqual({ passed: 3, failed: 0 });
});

test("a skipped test counts as failed, though its runner is content", () => {
  expect(tallyOfVitest(true, vitest(5, 7))).toEqual({ passed: 5, failed: 2 });
  expect(tallyOfPlaywright(true, { stats: { expected: 3, skipped: 1 } }).failed).toBe(1);
});

test("a runner that fails outside any test, or reports nothing, counts as a failure", () => {
  expect(tallyOfVitest(false, vitest(7, 7))).toEqual({ passed: 7, failed: 1 });
  expect(tallyOfPlaywright(true, null)).toEqual({ passed: 0, failed: 1 });
});
