// What each tool's run adds to the last line of `npm test`. A run that went wrong outside any test
// counts as a failure.

export function tallyOfCheck(ok) {
  return { passed: ok ? 1 : 0, failed: ok ? 0 : 1, skipped: 0 };
}

export function tallyOfVitest(ok, report) {
  const {
    numPassedTests: passed = 0,
    numFailedTests: failed = 0,
    numTotalTests = 0,
  } = report ?? {};
  return tally(ok, passed, failed, numTotalTests - passed - failed);
}

export function tallyOfPlaywright(ok, report) {
  const { expected = 0, unexpected = 0, flaky = 0, skipped = 0 } = report?.stats ?? {};
  return tally(ok, expected, unexpected + flaky, skipped);
}

function tally(ok, passed, failed, skipped) {
  const wentWrong = !ok || passed + failed + skipped === 0;
  return { passed, failed: Math.max(failed, wentWrong ? 1 : 0), skipped };
}

/** CI has every program that a test needs, so there a skipped test counts as failed. */
export function totalOf(tallies, inCi) {
  const sum = (key) => tallies.reduce((total, each) => total + each[key], 0);
  const [passed, failed, skipped] = ["passed", "failed", "skipped"].map(sum);
  return inCi ? { passed, failed: failed + skipped, skipped: 0 } : { passed, failed, skipped };
}

export function describeTally({ passed, failed, skipped }) {
  return `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`;
}
