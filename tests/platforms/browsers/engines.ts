// Starts Firefox or WebKit, each under its own WebDriver server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { withTimeout } from "es-toolkit";
import { Builder, type WebDriver } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { CLASSROOM_HOST } from "../../support/browser.js";
import { freePort } from "../../support/free-port";

// Selenium is given running drivers, and must never fetch one or report its use.
Object.assign(process.env, { SE_OFFLINE: "true", SE_AVOID_STATS: "true" });

const ANSWER_MS = 60_000;

export interface Size {
  width: number;
  height: number;
}

export interface Engine {
  /** It leads to loopback but, like a classroom's address, is not a secure context. */
  host: string;
  /** Starts its WebDriver server. */
  command: (port: number) => string[];
  /** `home` is the browser's home folder, where its downloads go. */
  capabilities: (home: string) => object;
  /** Settings that have to be files, by their path in the home folder. */
  files?: Record<string, string>;
  /** Gives the page this size. */
  resize: (driver: WebDriver, size: Size) => Promise<unknown>;
}

function program(name: string, setting: string, install: string) {
  const { PATH = "", [setting]: given } = process.env;
  const places = given ? [given] : PATH.split(path.delimiter).map((at) => path.join(at, name));
  const found = places.find(existsSync);
  if (found) return found;
  if (given) throw new Error(`${setting} names ${given}, which does not exist.`);
  throw new Error(`${name} is not on the PATH. Run \`${install}\`, or set ${setting}.`);
}

const firefox: Engine = {
  host: CLASSROOM_HOST,
  command: (port) => [
    program("geckodriver", "GECKODRIVER_PATH", "micromamba install -c conda-forge geckodriver"),
    `--port=${port}`,
    "--websocket-port=0",
  ],
  capabilities: (home) => ({
    browserName: "firefox",
    webSocketUrl: true,
    "moz:firefoxOptions": {
      binary: program("firefox-esr", "FIREFOX_PATH", "apt-get install firefox-esr"),
      args: ["-headless"],
      prefs: {
        "browser.download.folderList": 2,
        "browser.download.dir": home,
        "browser.download.alwaysOpenPanel": false,
        "network.dns.localDomains": CLASSROOM_HOST,
        "network.proxy.allow_bypass": false,
        "network.proxy.failover_direct": false,
        // A download would open in a tab in front, and ours would hardly be drawn any more.
        "pdfjs.disabled": true,
        "ui.prefersReducedMotion": 1,
      },
    },
  }),
  // Its window is never narrower than 500 px, but the page in it can be.
  async resize(driver, viewport) {
    const params = { context: await driver.getWindowHandle(), viewport };
    await (await driver.getBidi()).send({ method: "browsingContext.setViewport", params });
  },
};

const webKit: Engine = {
  // It cannot be taught a made-up name. This is 127.0.0.1, written for IPv6.
  host: "[::ffff:7f00:1]",
  command: (port) => [
    program("xvfb-run", "XVFB_RUN_PATH", "apt-get install xvfb xauth"),
    "--auto-servernum",
    "--server-args=-screen 0 1600x1000x24",
    program("WebKitWebDriver", "WEBKITDRIVER_PATH", "apt-get install webkit2gtk-driver"),
    `--port=${port}`,
  ],
  capabilities: () => ({
    browserName: "MiniBrowser",
    "webkitgtk:browserOptions": { args: ["--automation"] },
  }),
  files: {
    // Small buttons in the toolbar let the window be as narrow as a phone.
    ".config/gtk-3.0/gtk.css": "button, entry { min-width: 0; padding: 0 }",
    ".config/gtk-3.0/settings.ini": "[Settings]\ngtk-enable-animations=false",
  },
  async resize(driver, { width, height }) {
    const window = driver.manage().window();
    const toolbar =
      (await window.getRect()).height - (await driver.executeScript<number>("return innerHeight"));
    await window.setRect({ width, height: height + toolbar });
  },
};

export const ENGINES = { Firefox: firefox, WebKit: webKit };

export async function startBrowser(engine: Engine, home: string) {
  for (const [name, text] of Object.entries(engine.files ?? {})) {
    mkdirSync(path.dirname(path.join(home, name)), { recursive: true });
    writeFileSync(path.join(home, name), text);
  }
  const port = await freePort();
  // Nothing listens there, so whatever the browser asks for by itself goes nowhere.
  const nowhere = `127.0.0.1:${await freePort()}`;
  const noProxy = [engine.host.replace(/[[\]]/g, "")];
  const proxy = { proxyType: "manual", httpProxy: nowhere, sslProxy: nowhere, noProxy };
  const capabilities = { ...engine.capabilities(home), proxy };

  const [command, ...args] = engine.command(port);
  const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: path.join(home, ".config") };
  // A group of its own lets the display and the browser be ended with it.
  const server = spawn(command!, args, { detached: true, env });
  const ended = once(server, "exit");
  let output = "";
  for (const stream of [server.stdout, server.stderr])
    stream.on("data", (text) => (output += text));
  async function endServer() {
    if (server.exitCode === null) process.kill(-server.pid!);
    await ended;
  }

  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 60_000);
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    // A browser that hangs would otherwise hold its test to the time limit, with no word of why.
    const execute = driver.execute.bind(driver);
    driver.execute = (command) =>
      withTimeout(() => execute(command), ANSWER_MS).catch((cause: Error) => {
        throw new Error(`${command.getName()}: ${cause.message}`, { cause });
      });
    return {
      driver,
      stop: () => driver.quit().finally(endServer),
    };
  } catch (cause) {
    await endServer();
    throw new Error(`The browser did not start:\n${output}`, { cause });
  }
}
