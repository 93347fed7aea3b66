// Prints the timings for docs/develop/performance.md. `debrief.js` runs it.

import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Page } from "@playwright/test";
import { storeClasses } from "../../analysis/stored-class";
import { makeAccount } from "../../e2e/support/class";
import { startApp } from "../../support/app";
import { launchOptions } from "../../support/browser.js";
import { printHeading, printRow } from "../command";
import { keepPlaying } from "./players";

const [ENDED, PLAYING, SEATS] = [12, 3, 5];
const RUNS = 5;
/** Stands for an old laptop. */
const SLOWDOWN = 4;
const SETTLE_MS = 2000;
const QUIET_MS = 5000;
const FILES = { "Slides for PowerPoint": "The deck arrives", "Slides as a PDF": "The PDF arrives" };

const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;
const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;

async function timed(act: () => Promise<unknown>) {
  const from = performance.now();
  await act();
  return { from, to: performance.now() };
}

/** From the click on the Debrief step until the first finding's chart is drawn. */
async function openDebrief(page: Page, session: string) {
  await page.goto(`${session}/live`, { waitUntil: "load" });
  const step = page
    .getByRole("navigation", { name: "Steps" })
    .getByRole("link", { name: "Debrief" });
  await step.click({ trial: true });
  // In a class the console has long been open, and is not still loading.
  await sleep(SETTLE_MS);
  return timed(async () => {
    await step.dispatchEvent("click");
    await page.waitForFunction(() => document.querySelector("article svg[role=group]"));
  });
}

async function download(page: Page, name: string) {
  await page.getByText("Download", { exact: true }).click();
  return timed(async () => {
    const [file] = await Promise.all([
      page.waitForEvent("download", { timeout: 120_000 }),
      page.getByRole("button", { name }).click(),
    ]);
    await file.path();
  });
}

const app = await startApp();
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await makeAccount(page, app);
  const games = [{ game: "promotion", ended: ENDED, begun: PLAYING }];
  const { id, code, tokens } = (
    await storeClasses(app, [{ title: "Bench", seats: SEATS, games }])
  )[0]!;
  const players = keepPlaying(app.loopbackUrl, code, tokens.slice(ENDED * SEATS));

  const spans: Record<string, { from: number; to: number }[]> = {};
  const note = (what: string, span: { from: number; to: number }) =>
    (spans[what] ??= []).push(span);
  await sleep(QUIET_MS);
  const quiet = await timed(() => sleep(QUIET_MS));
  for (let run = 0; run < RUNS; run++) {
    note("The page opens", await openDebrief(page, `${app.url}/sessions/${id}`));
    for (const [name, what] of Object.entries(FILES)) note(what, await download(page, name));
  }
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  for (let run = 0; run < RUNS; run++) {
    await devTools.send("Network.clearBrowserCache");
    const span = await openDebrief(page, `${app.url}/sessions/${id}`);
    note(`The page opens, uncached, in a browser slowed ${SLOWDOWN} times`, span);
  }
  await players.stop();

  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  const scene = `${ENDED} simulated tables of Promotion that have ended, and ${PLAYING} in play`;
  printHeading(`${scene}; ${RUNS} runs`, "What", "First", "Median", "Slowest");
  for (const [what, runs] of Object.entries(spans)) {
    const times = runs.map(({ from, to }) => to - from);
    printRow(what, ...[times[0]!, quantile(times, 0.5), quantile(times, 1)].map(seconds));
  }
  printHeading("The delay of a move", "While", "Moves", "Median", "95%", "Slowest");
  for (const [what, runs] of Object.entries({ "Nothing else happens": [quiet], ...spans })) {
    const delays = runs.flatMap(({ from, to }) => players.delays(from, to));
    if (delays.length === 0) throw new Error(`No move was made while: ${what}.`);
    const figures = [0.5, 0.95, 1].map((share) => `${Math.round(quantile(delays, share))} ms`);
    printRow(what, delays.length, ...figures);
  }
} finally {
  await browser.close();
  await app.stop();
}
