// What each tool's run adds to the last line of `npm test`. A skipped test counts as failed, and so
// does a run that went wrong outside any test.

export function tallyOfCheck(ok) {
  return ok ? { passed: 1, failed: 0 } : { passed: 0, failed: 1 };
}

export function tallyOfVitest(ok, report) {
  return tally(ok, report?.numPassedTests ?? 0, report?.numTotalTests ?? 0);
}

export function tallyOfPlaywright(ok, report) {
  const { expected = 0, unexpected = 0, flaky = 0, skipped = 0 } = report?.stats ?? {};
  return tally(ok, expected, expected + unexpected + flaky + skipped);
}

function tally(ok, passed, total) {
  return { passed, failed: Math.max(total - passed, ok && total > 0 ? 0 : 1) };
}
