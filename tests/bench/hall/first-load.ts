// A seated student opens their page in Chromium, with nothing cached, over a slow line.

import { chromium } from "@playwright/test";
import { launchOptions } from "../../support/browser.js";
import { openSite, type Server } from "./site";

const BYTES_A_SECOND = 1_500_000 / 8;
/** Scripts that are asked for just after the page is playable count too. */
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
    await room.launch();
    const { code, tokens } = room.session;
    const address = `${site.app.url}/play/${code}`;
    // The instructor's own pages have run the server's code long before a student comes.
    await room.students[0]!.ask("GET", `/play/${code}`);

    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await page.context().addCookies([{ name: "participant", value: tokens[0]!, url: address }]);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", LINE);
    const scripts: Promise<{ sent: number; text: string }>[] = [];
    page.on("response", (response) => {
      if (response.request().resourceType() !== "script") return;
      scripts.push(
        Promise.all([response.request().sizes(), response.text()]).then(([sizes, text]) => ({
          sent: sizes.responseBodySize,
          text,
        })),
      );
    });

    const began = performance.now();
    await page.goto(address, { waitUntil: "commit" });
    await page.getByRole("button", { name: "Continue" }).click();
    // React leaves its mark on an element once that answers to clicks.
    await page.waitForFunction(() =>
      Object.keys(document.querySelector('[aria-label="Your hand"] button') ?? {}).some((key) =>
        key.startsWith("__reactProps"),
      ),
    );
    const playableMs = performance.now() - began;
    await page.waitForTimeout(STRAGGLERS_MS);
    const loaded = await Promise.all(scripts);
    return {
      playableMs,
      scriptKb: loaded.reduce((sum, { sent }) => sum + sent, 0) / 1000,
      chartLibrary: loaded.some(({ text }) => text.includes("recharts-wrapper")),
    };
  } finally {
    await browser.close();
    await site.close();
  }
}
