// The browser that the tests drive: one that is already here, or else one that can be had.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { Failure } from "../../lib/failure.js";
import { projectPath } from "../../lib/db/project-path.js";

/** The browser alone resolves this name, to loopback. Unlike localhost, it is not a secure context. */
export const CLASSROOM_HOST = "class.test";

/** The headless shell comes first, since it opens a page in a fraction of the time. */
const ON_PATH = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome",
  "google-chrome-stable",
  "chromium-browser",
];

const ELSEWHERE = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe",
];

function findBrowser() {
  const { CHROMIUM_PATH, PATH = "" } = process.env;
  if (CHROMIUM_PATH) {
    if (existsSync(CHROMIUM_PATH)) return CHROMIUM_PATH;
    throw new Failure(`CHROMIUM_PATH names ${CHROMIUM_PATH}, which does not exist.`);
  }
  const folders = PATH.split(path.delimiter);
  const onPath = ON_PATH.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return [chromium.executablePath(), ...onPath, ...ELSEWHERE].find(existsSync);
}

export function ensureBrowser() {
  for (const install of [downloadFromPlaywright, installFromSystem]) {
    if (!findBrowser()) install();
  }
  if (findBrowser()) return;
  throw new Failure(
    "The tests need Chromium or Chrome. Run `npx playwright install --with-deps chromium`, or set CHROMIUM_PATH.",
  );
}

function downloadFromPlaywright() {
  const playwright = projectPath("node_modules/@playwright/test/cli.js");
  spawnSync(process.execPath, [playwright, "install", "--no-shell", "chromium"], {
    stdio: "inherit",
  });
}

/** Only root may, and a test run never asks for a password. */
function installFromSystem() {
  if (process.getuid?.() !== 0) return;
  spawnSync("apt-get", ["update"], { stdio: "inherit" });
  spawnSync("apt-get", ["install", "--yes", "chromium"], { stdio: "inherit" });
}

/** For Playwright's `launchOptions`, or `chromium.launch`. */
export function launchOptions() {
  return {
    executablePath: findBrowser(),
    args: [
      // No other name resolves, so a page that needs the internet fails its test.
      `--host-resolver-rules=MAP ${CLASSROOM_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
      "--no-proxy-server",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      "--disable-sync",
    ],
  };
}
