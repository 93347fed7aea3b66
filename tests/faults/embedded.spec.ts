import { expect } from "@playwright/test";
import { seededRandom } from "@/lib/engine/random";
import { startBadNetwork } from "./support/bad-network";
import { killAtRandom } from "./support/crashes";
import { canFillDisk, limitFileSize, test } from "./support/fixtures";
import { SEED, UNSAVED } from "./support/browser-class";
import { upgrade } from "./support/upgrade";

test("a class on the embedded database loses nothing to a fault", async ({ rig }) => {
  const app = await rig.app();
  const network = rig.keep(await startBadNetwork(app.port, seededRandom(SEED)));
  const browserClass = await rig.browserClass(app, network.port);

  const crashes = await test.step("kill -9", () => killAtRandom(app, browserClass));

  await test.step("an upgrade reloads open tabs into the same seat", async () => {
    const heading = browserClass.laptop.getByRole("heading", { name: /^Table \d+/ });
    const table = await heading.innerText();
    await upgrade(app, browserClass);
    await expect(heading).toHaveText(table);
    await browserClass.talks();
  });

  if (canFillDisk) {
    await test.step("a full disk", async () => {
      limitFileSize(app, 0);
      await browserClass.pagesSayUnsaved();
      limitFileSize(app, "unlimited");
      await browserClass.pagesSay(UNSAVED, false);
      await browserClass.playsOn();
    });
  }

  await test.step("requests dropped, delayed and repeated, and streams held back", async () => {
    await network.turnBad();
    await browserClass.talks();
    await browserClass.playsOn();
  });

  const audited = await browserClass.closeAndAudit([app], { dataDir: app.dataDir });
  console.log({ database: "embedded", ...crashes, ...network.counts, ...audited });
  test.skip(!canFillDisk, "A full disk can be tried only on Linux.");
});
