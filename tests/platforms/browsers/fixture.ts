import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, test as base } from "../../e2e/support/class";
import { ENGINES, startBrowser } from "./engines";
import { watchErrors } from "./error-watch";
import { LAPTOP, Tab } from "./tab";

export const ENGINE_NAMES = Object.keys(ENGINES) as (keyof typeof ENGINES)[];

/** `tab` is in the browser that `engineName` names. The rest of `classroom` is in Chromium. */
export const test = base.extend<{ engineName: keyof typeof ENGINES; tab: Tab }>({
  engineName: ["Firefox", { option: true }],
  async tab({ engineName, site }, provide, info) {
    const engine = ENGINES[engineName];
    const home = mkdtempSync(path.join(tmpdir(), "corner-office-browser-"));
    const { driver, stop } = await startBrowser(engine, home);
    const watch = await watchErrors(site.app.loopbackUrl);
    try {
      console.log(`${engineName} ${(await driver.getCapabilities()).getBrowserVersion()}`);
      const tab = new Tab(driver, engine, `http://${engine.host}:${watch.port}`, home, engineName);
      await tab.open("/");
      await tab.resize(LAPTOP);
      expect(await driver.executeScript("return isSecureContext")).toBe(false);
      expect(await tab.text()).not.toContain("too old");

      // An error of our own shows that a real one would be heard.
      await driver.executeScript("console.error('A drill')");
      await expect.poll(() => watch.errors).toEqual(["/: A drill"]);
      watch.errors.length = 0;

      await provide(tab);
      if (info.errors.length > 0) {
        writeFileSync(
          info.outputPath(`${engineName}.png`),
          await driver.takeScreenshot(),
          "base64",
        );
      }
      expect(watch.errors).toEqual([]);
    } finally {
      watch.stop();
      await stop();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    }
  },
});

export { expect };
