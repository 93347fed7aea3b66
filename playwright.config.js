import { defineConfig } from "@playwright/test";
import { ensureBrowser, launchOptions } from "./tests/support/browser.js";

ensureBrowser();

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  globalSetup: "./tests/support/build-app.js",
  outputDir: "test-results/browser",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  // A test spends much of its time waiting for bots and timers, so three keep two cores busy.
  workers: 3,
  // This only catches a hang. The longest tests take over two minutes while they share the cores.
  timeout: 360_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1366, height: 768 },
    launchOptions: launchOptions(),
    // A click may wait for real work, such as the games of a sample class.
    actionTimeout: 60_000,
    screenshot: "only-on-failure",
  },
});
