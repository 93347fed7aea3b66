// `npm test`: every check, from a bare clone. One failure does not hide the rest. It imports only
// what needs no packages, because installing them is its first job.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { isFailure } from "../../lib/cli/failure.js";
import { projectPath } from "../../lib/db/project-path.js";
import buildApp from "./build-app.js";
import { tallyOfCheck, tallyOfPlaywright, tallyOfVitest } from "./tally.js";

const vitestReport = projectPath("test-results/vitest.json");
const playwrightReport = projectPath("test-results/playwright.json");

const checks = {
  Build: async () => tallyOfCheck(await builds()),
  ESLint: () => tallyOfCheck(succeeds("eslint --max-warnings 0")),
  Prettier: () => tallyOfCheck(succeeds("prettier --check .")),
  Types: () => tallyOfCheck(succeeds("tsc")),
  Vitest() {
    const ok = succeeds("vitest run --reporter=default --reporter=json");
    return tallyOfVitest(ok, read(vitestReport));
  },
  Playwright() {
    const ok = succeeds("playwright test --reporter=list,json");
    return tallyOfPlaywright(ok, read(playwrightReport));
  },
};

async function builds() {
  try {
    await buildApp();
    return true;
  } catch (error) {
    console.error(isFailure(error) ? error.message : error);
    return false;
  }
}

function succeeds(command) {
  const { status } = spawnSync(`npx --no -- ${command}`, {
    cwd: projectPath(),
    shell: true,
    stdio: "inherit",
    env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: playwrightReport },
  });
  return status === 0;
}

function read(report) {
  return existsSync(report) ? JSON.parse(readFileSync(report, "utf8")) : null;
}

rmSync(projectPath("test-results"), { recursive: true, force: true });
const total = { passed: 0, failed: 0 };
const summary = [];
for (const [name, check] of Object.entries(checks)) {
  console.log(`\n== ${name}`);
  const started = Date.now();
  const { passed, failed } = await check();
  total.passed += passed;
  total.failed += failed;
  const seconds = Math.round((Date.now() - started) / 1000);
  summary.push(`${name.padEnd(11)}${failed ? "FAILED" : "ok"} (${seconds} s)`);
  // With no packages there is nothing to run the other checks with.
  if (!existsSync(projectPath("node_modules/.bin"))) break;
}
console.log(`\n${summary.join("\n")}\n\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;
