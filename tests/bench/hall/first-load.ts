// Students open their pages in Chromium, with nothing cached, over a slow line.

import { chromium, type Page } from "@playwright/test";
import { uniqBy } from "es-toolkit";
import { SCENARIOS } from "@/lib/games/registry";
import { callAction } from "../../support/actions";
import { launchOptions } from "../../support/browser.js";
import { watchScripts } from "../../support/scripts";
import { openSite, type Server } from "./site";

const BYTES_A_SECOND = 1_500_000 / 8;
/** Scripts that are asked for just after the page is ready count too. */
const STRAGGLERS_MS = 2000;
const LINE = {
  offline: false,
  latency: 40,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

export async function measureFirstLoad(server: Server) {
  const site = await openSite(server, [{ tables: 1 }]);
  const browser = await chromium.launch(launchOptions());
  try {
    const room = await site.open(0);
    const { id, code, tokens } = room.session;
    const address = `${site.app.url}/play/${code}`;
    // The instructor's own pages have run the server's code long before a student comes.
    await room.students[0]!.ask("GET", `/play/${code}`);

    const load = async (place: string, token: string | null, ready: string) => {
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
      if (token)
        await page.context().addCookies([{ name: "participant", value: token, url: address }]);
      await slowDown(page);
      const scripts = watchScripts(page);
      const began = performance.now();
      await page.goto(address, { waitUntil: "commit" });
      if (token) await page.getByRole("button", { name: "Continue" }).click();
      await page.locator(ready).waitFor();
      const readyMs = performance.now() - began;
      await page.waitForTimeout(STRAGGLERS_MS);
      const { kb, text } = await scripts();
      await page.close();
      return { place, readyMs, scriptKb: kb, chartLibrary: text.includes("recharts-wrapper") };
    };

    const loads = [
      await load("the join page", null, "button[type=submit]:enabled"),
      await load("the lobby", tokens[0]!, "text=Practise while you wait"),
    ];
    const people = room.console.screen!.people.map((person) => person.id);
    for await (const { title } of launchEach(site.app.loopbackUrl, site.cookie, id, people))
      loads.push(await load(title, tokens[0]!, "[data-table]"));
    return loads;
  } finally {
    await browser.close();
    await site.close();
  }
}

async function slowDown(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", LINE);
}

/** Launches every game and one case in turn, at one table that has the first of the people. */
async function* launchEach(url: string, cookie: string, session: string, people: string[]) {
  let number = 0;
  for (const { id, game } of uniqBy(SCENARIOS, ({ game }) => game.about.id)) {
    const { min, max } = game.about.seats;
    const tables = [{ number: 1, people: people.slice(0, max) }];
    const size = Math.max(min, tables[0]!.people.length);
    const settings = { game: id, options: {}, pace: "off", minutes: null, bots: "mixed" };
    const plan = { ...settings, number: ++number, tables, size };
    const launched = await callAction(
      `${url}/sessions/${session}/tables`,
      cookie,
      "launchActivity",
      session,
      plan,
    );
    if (!launched.ok) throw new Error(launched.reason);
    yield game.about;
  }
}
