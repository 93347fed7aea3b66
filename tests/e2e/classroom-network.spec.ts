import { expect, test } from "@playwright/test";
import { startApp } from "../support/app";

test("the tests meet the app as a classroom does, outside a secure context", async ({ page }) => {
  const app = await startApp();
  try {
    const response = await page.goto(`${app.url}/api/health`);
    expect(await response?.json()).toEqual({ database: "up" });
    expect(await page.evaluate(() => window.isSecureContext)).toBe(false);
  } finally {
    await app.stop();
  }
});
