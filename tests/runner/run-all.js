// `npm test`: every check, from a bare clone. One failure does not hide the rest. It imports only
// what needs no packages, because installing them is its first job.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { isFailure } from "../../lib/failure.js";
import { projectPath } from "../../lib/db/project-path.js";
import buildApp from "../support/build-app.js";
import { tallyOfCheck, tallyOfPlaywright, tallyOfVitest } from "./tally.js";

const vitestReport = projectPath("test-results/vitest.json");
const playwrightReport = projectPath("test-results/playwright.json");

const checks = {
  Build: async () => tallyOfCheck(await builds()),
  ESLint: async () => tallyOfCheck(await succeeds("eslint --max-warnings 0")),
  Prettier: async () => tallyOfCheck(await succeeds("prettier --check .")),
  Types: async () => tallyOfCheck(await succeeds("tsc")),
  Knip: async () => tallyOfCheck(await succeeds("knip")),
  async Vitest() {
    const ok = await succeeds("vitest run --reporter=default --reporter=json");
    return tallyOfVitest(ok, read(vitestReport));
  },
  async Playwright() {
    const ok = await succeeds("playwright test --reporter=list,json");
    return tallyOfPlaywright(ok, read(playwrightReport));
  },
};

/** The checks of one stage run side by side. Each checker keeps only one core busy. */
const stages = [["Build"], ["ESLint", "Prettier", "Types", "Knip"], ["Vitest"], ["Playwright"]];

async function builds() {
  try {
    await buildApp();
    return true;
  } catch (error) {
    console.error(isFailure(error) ? error.message : error);
    return false;
  }
}

async function succeeds(command) {
  const child = spawn(`npx --no -- ${command}`, {
    cwd: projectPath(),
    shell: true,
    stdio: "inherit",
    env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: playwrightReport },
  });
  const [status] = await once(child, "close");
  return status === 0;
}

function read(report) {
  return existsSync(report) ? JSON.parse(readFileSync(report, "utf8")) : null;
}

rmSync(projectPath("test-results"), { recursive: true, force: true });
const total = { passed: 0, failed: 0 };
const summary = [];

async function run(name) {
  const started = Date.now();
  const { passed, failed } = await checks[name]();
  total.passed += passed;
  total.failed += failed;
  const seconds = Math.round((Date.now() - started) / 1000);
  summary.push(`${name.padEnd(11)}${failed ? "FAILED" : "ok"} (${seconds} s)`);
}

for (const stage of stages) {
  console.log(`\n== ${stage.join(", ")}`);
  await Promise.all(stage.map(run));
  // With no packages there is nothing to run the other checks with.
  if (!existsSync(projectPath("node_modules/.bin"))) break;
}
console.log(`\n${summary.join("\n")}\n\n${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed === 0 ? 0 : 1;
