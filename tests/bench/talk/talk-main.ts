import { chromium, type Page } from "@playwright/test";
import { median } from "es-toolkit";
import { nanoid } from "nanoid";
import { openDatabase } from "@/lib/db/open";
import { SCENARIOS } from "@/lib/games/registry";
import { builtActions } from "../../support/actions";
import { launchOptions } from "../../support/browser.js";
import { printHeading, printRow } from "../command";
import { Browser } from "../hall/browser";
import { openSite } from "../hall/site";
import { storeTalk, type TalkPlan } from "./stored-talk";

type Stored = Awaited<ReturnType<typeof storeTalk>>;

const [FEW, MANY] = [50, 5000];
const [WARM_UP, MEASURED] = [4, 11];
/** Each message's time includes its short animation. */
const SETTLE_MS = 400;
const CASE = SCENARIOS.find(({ game }) => game.about.id === "case")!.id;

const site = await openSite(null, []);
await site.app.kill("SIGTERM");
const database = await openDatabase({ dataDir: site.app.dataDir });
const store = (plan: TalkPlan) => storeTalk(database.db, plan);
const promotion = [
  await store({ game: "promotion", turn: 30, messages: FEW }),
  await store({ game: "promotion", turn: 300, messages: MANY }),
];
const negotiation = [
  await store({ game: CASE, messages: FEW }),
  await store({ game: CASE, messages: MANY }),
];
await database.close();
await site.app.restart();
const browser = await chromium.launch(launchOptions());

async function open(cookies: string, path: string) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.context().addCookies(
    cookies.split("; ").map((cookie) => {
      const [name, value] = cookie.split("=") as [string, string];
      return { name, value, url: site.app.url };
    }),
  );
  page.setDefaultTimeout(120_000);
  await page.goto(site.app.url + path);
  return page;
}

async function asStudent({ code, tokens }: Stored) {
  const page = await open(`participant=${tokens[0]}`, `/play/${code}`);
  await page.getByRole("button", { name: "Continue" }).click();
  return page;
}

const asInstructor = ({ id }: Stored) => open(site.cookie, `/sessions/${id}/live/1`);

/** The processor time of the page's main thread: script, style, layout and paint. */
async function costOfMessage(page: Page, { code, tokens, table }: Stored) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spentMs = async () =>
    1000 *
    (await devtools.send("Performance.getMetrics")).metrics.find(
      ({ name }) => name === "TaskDuration",
    )!.value;
  const writers = tokens
    .slice(1)
    .map((token) => new Browser(site.app.loopbackUrl, `participant=${token}`));
  const action = builtActions().get("sendRequest")!.id;

  const costs: number[] = [];
  const texts = Array.from({ length: WARM_UP + MEASURED }, () => nanoid());
  for (const [index, text] of texts.entries()) {
    const before = await spentMs();
    const request = { type: "say", channel: { type: "table" }, text };
    const sent = { table, id: nanoid(), request };
    await writers[index % writers.length]!.act(`/play/${code}`, action, code, sent);
    await page.waitForTimeout(SETTLE_MS);
    // On a busy computer the page may not have drawn it yet.
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))),
    );
    costs.push((await spentMs()) - before);
  }
  for (const writer of writers) writer.close();
  // A page that heard nothing would have spent nothing.
  await openTab(page, "Talk");
  await page.locator("[role=log]", { hasText: texts.at(-1) }).waitFor();
  return median(costs.slice(WARM_UP));
}

async function openTab(page: Page, tab: string) {
  await page.locator("aside button", { hasText: tab }).first().click();
  await page.locator(`[role=log][aria-label=${tab}]`).waitFor();
}

try {
  const [short, long] = promotion.map(({ lines }) => lines);
  printHeading(
    `The browser’s processor time for one new message, as the median of ${MEASURED}. Promotion’s history has ${short} and ${long} lines.`,
    ...["Screen", `${FEW} messages`, `${MANY} messages`, "Ratio"],
  );
  for (const [label, tables, enter, tab] of [
    ["A student at Promotion, on Talk", promotion, asStudent, "Talk"],
    ["A student at Promotion, on History", promotion, asStudent, "History"],
    ["A student in a case, on Talk", negotiation, asStudent, "Talk"],
    ["The instructor at Promotion, on Talk", promotion, asInstructor, "Talk"],
    ["The instructor at Promotion, on History", promotion, asInstructor, "History"],
  ] as const) {
    const costs: number[] = [];
    for (const stored of tables) {
      const page = await enter(stored);
      await page.locator("[role=log]").first().waitFor();
      await openTab(page, tab);
      costs.push(await costOfMessage(page, stored));
      await page.close();
    }
    const [few, many] = costs as [number, number];
    printRow(label, `${few.toFixed(1)} ms`, `${many.toFixed(1)} ms`, (many / few).toFixed(2));
  }
} finally {
  await browser.close();
  await site.close();
}
