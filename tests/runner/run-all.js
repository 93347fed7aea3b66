// `npm test`, and with --quick `npm run test:quick`. One failure does not hide the rest. It imports
// only what needs no packages, because installing them is its first job.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { isFailure } from "../../lib/failure.js";
import { projectPath } from "../../lib/db/project-path.js";
import buildApp, { buildCommands } from "../support/build-app.js";
import { describeTally, tallyOfCheck, tallyOfPlaywright, tallyOfVitest, totalOf } from "./tally.js";

const quick = process.argv.includes("--quick");
const vitestReport = projectPath("test-results/vitest.json");
const playwrightReport = projectPath("test-results/playwright.json");

/** Only the quick run trusts a checker's cache. */
const cached = (flags) => (quick ? flags : "");
const checkers = {
  Types: "tsc",
  ESLint: `eslint --max-warnings 0 ${cached("--cache --cache-location node_modules/.cache/eslint/")}`,
  Prettier: `prettier --check . ${cached("--cache")}`,
  Knip: `knip ${cached("--cache")}`,
};

async function build() {
  try {
    await (quick ? buildCommands() : buildApp());
    return tallyOfCheck(true);
  } catch (error) {
    console.error(isFailure(error) ? error.message : error);
    return tallyOfCheck(false);
  }
}

async function vitest() {
  const mode = quick ? "--mode quick --reporter=dot" : "--reporter=default";
  const ok = await succeeds(start(`vitest run ${mode} --reporter=json`, "inherit"));
  return tallyOfVitest(ok, read(vitestReport));
}

async function playwright() {
  const ok = await succeeds(start("playwright test --reporter=list,json", "inherit"));
  return tallyOfPlaywright(ok, read(playwrightReport));
}

/** A checker has no time limit to keep, so it gives way to the tests, and runs while they wait. */
async function check(command) {
  const child = start(command, "pipe");
  setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  let printed = "";
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding("utf8").on("data", (text) => (printed += text));
  const ok = await succeeds(child);
  if (!ok) complaints.push(`\n== ${command}\n${printed}`);
  return tallyOfCheck(ok);
}

function start(command, stdio) {
  return spawn(`npx --no -- ${command}`, {
    cwd: projectPath(),
    shell: true,
    stdio,
    env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: playwrightReport },
  });
}

async function succeeds(child) {
  const [status] = await once(child, "close");
  return status === 0;
}

function read(report) {
  return existsSync(report) ? JSON.parse(readFileSync(report, "utf8")) : null;
}

const results = [];
const complaints = [];

async function run(name, step) {
  const started = Date.now();
  const tally = await step();
  results.push({ name, ...tally, seconds: Math.round((Date.now() - started) / 1000) });
}

async function runTests() {
  await run("Vitest", vitest);
  if (!quick) await run("Playwright", playwright);
}

rmSync(projectPath("test-results"), { recursive: true, force: true });
await run("Build", build);
// With no packages there is nothing to run the other checks with.
if (existsSync(projectPath("node_modules/.bin"))) {
  const checking = Object.entries(checkers).map(([name, line]) => run(name, () => check(line)));
  await Promise.all([runTests(), ...checking]);
}

console.log(complaints.join(""));
for (const { name, failed, seconds } of results)
  console.log(`${name.padEnd(11)}${failed ? "FAILED" : "ok"} (${seconds} s)`);
const total = totalOf(results, Boolean(process.env.CI));
console.log(`\n${describeTally(total)}`);
process.exitCode = total.failed === 0 ? 0 : 1;
