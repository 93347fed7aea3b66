import { expect, test } from "vitest";
import { describeTally, tallyOfCheck, tallyOfPlaywright, tallyOfVitest, totalOf } from "./tally.js";

const vitest = (numPassedTests: number, numFailedTests: number, numTotalTests: number) => ({
  numPassedTests,
  numFailedTests,
  numTotalTests,
});
const lastLine = (tallies: object[], inCi = false) => describeTally(totalOf(tallies, inCi));

test("the last line adds up the checkers and the tests of both runners", () => {
  const stats = { expected: 3, unexpected: 1, flaky: 1 };
  const runs = [tallyOfVitest(false, vitest(7, 2, 9)), tallyOfPlaywright(false, { stats })];
  expect(lastLine([tallyOfCheck(true), tallyOfCheck(false), ...runs])).toBe("11 passed, 5 failed");
});

test("a skipped test is counted as skipped, and in CI as failed", () => {
  const stats = { expected: 3, skipped: 1 };
  const runs = [tallyOfVitest(true, vitest(5, 0, 7)), tallyOfPlaywright(true, { stats })];
  expect(lastLine(runs)).toBe("8 passed, 0 failed, 3 skipped");
  expect(lastLine(runs, true)).toBe("8 passed, 3 failed");
});

test("a runner that fails outside any test, or reports nothing, counts as a failure", () => {
  expect(lastLine([tallyOfVitest(false, vitest(7, 0, 7))])).toBe("7 passed, 1 failed");
  expect(lastLine([tallyOfPlaywright(true, null)])).toBe("0 passed, 1 failed");
});

test("tests that a failed set-up kept from running do not pass for merely skipped", () => {
  expect(lastLine([tallyOfVitest(false, vitest(0, 0, 4))])).toBe("0 passed, 1 failed, 4 skipped");
});
