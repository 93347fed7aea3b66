// One tab of a browser that WebDriver drives. Like Playwright, it waits for what it is asked to use.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect } from "@playwright/test";
import { Key, type WebDriver, type WebElement } from "selenium-webdriver";
import { faultsOnScreen, PHONE } from "../../e2e/support/phone";
import type { Engine, Size } from "./engines";

export const LAPTOP = { width: 1366, height: 700 };
export { PHONE };

/** A part's label, or else its text. A string is how that begins. */
type Name = string | RegExp;

const PATIENCE = { timeout: 30_000, intervals: [100, 250] };
const CONTROLS = "button, a, summary, label";

/** It runs in the page. */
function findShown(selector: string, pattern: string) {
  const within = document.querySelector("dialog[open]") ?? document;
  return [...within.querySelectorAll<HTMLElement>(selector)].filter(
    (part) =>
      part.checkVisibility() &&
      !part.matches(":disabled, [aria-disabled=true]") &&
      new RegExp(pattern).test((part.ariaLabel ?? part.textContent).trim()),
  );
}

const patternOf = (name: Name) =>
  typeof name === "string" ? `^${name.replace(/[.?*+()]/g, "\\$&")}` : name.source;

export class Tab {
  private size = LAPTOP;

  constructor(
    readonly driver: WebDriver,
    private readonly engine: Engine,
    private readonly url: string,
    private readonly downloads: string,
    /** How the names of its screenshots end. */
    private readonly name: string,
  ) {}

  /** Only the path of a whole address is used, since each browser has its own way to the app. */
  async open(address: string) {
    const { pathname, search } = new URL(address, this.url);
    await this.driver.get(this.url + pathname + search);
    await this.hydrated();
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.hydrated();
  }

  /** Follows a link that opens a new tab, which takes this one's place. */
  async follow(link: Name) {
    const { driver } = this;
    const before = await driver.getAllWindowHandles();
    await this.press(link, "a");
    await expect.poll(() => driver.getAllWindowHandles()).toHaveLength(before.length + 1);
    const handles = await driver.getAllWindowHandles();
    await driver.switchTo().window(handles.find((handle) => !before.includes(handle))!);
    await this.hydrated();
    await this.resize(this.size);
  }

  private hydrated() {
    return this.until(() =>
      Object.keys(document.querySelector("main") ?? {}).some((key) => key.startsWith("__react")),
    );
  }

  /** `holds` runs in the page. */
  until(holds: () => boolean) {
    return expect(async () =>
      expect(await this.driver.executeScript(holds), String(holds)).toBe(true),
    ).toPass(PATIENCE);
  }

  async resize(size: Size) {
    this.size = size;
    await this.engine.resize(this.driver, size);
    await expect
      .poll(() => this.driver.executeScript("return { width: innerWidth, height: innerHeight }"))
      .toEqual(size);
  }

  /** Those that are shown and enabled now. While a dialog is open, only its own. */
  all(selector: string, name: Name = "") {
    return this.driver.executeScript<WebElement[]>(findShown, selector, patternOf(name));
  }

  /** It tries again while the part is missing, covered or being redrawn. */
  private async use(selector: string, name: Name, act: (part: WebElement) => Promise<unknown>) {
    await expect(async () => {
      const [part] = await this.all(selector, name);
      if (!part) throw new Error(`Nothing is shown for “${name}” among ${selector}.`);
      await act(part);
    }).toPass(PATIENCE);
  }

  find(selector: string, name: Name = "") {
    return this.use(selector, name, async () => undefined);
  }

  press(name: Name, selector = CONTROLS) {
    return this.use(selector, name, (part) => part.click());
  }

  /** Clicks it if it can be clicked now, and says whether it did. */
  async tryToPress(name: Name, selector = CONTROLS) {
    const [part] = await this.all(selector, name);
    return part
      ? part.click().then(
          () => true,
          () => false,
        )
      : false;
  }

  private useField(label: string, act: (field: WebElement) => Promise<unknown>) {
    return this.use("label, [aria-label]:is(input, textarea, select)", label, async (part) =>
      act(await this.driver.executeScript("return arguments[0].control ?? arguments[0]", part)),
    );
  }

  type(label: string, text: string) {
    return this.useField(label, (field) => field.sendKeys(text));
  }

  choose(label: string, option: string) {
    return this.useField(label, (field) =>
      field.findElement({ xpath: `.//option[starts-with(., "${option}")]` }).click(),
    );
  }

  /** Sends them to whatever has the focus. */
  keys(...keys: string[]) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  escape() {
    return this.keys(Key.ESCAPE);
  }

  text(selector = "body") {
    return this.driver.executeScript<string>(
      "return document.querySelector(arguments[0])?.innerText ?? ''",
      selector,
    );
  }

  async shows(words: string | RegExp, selector = "body") {
    await expect(async () => expect(await this.text(selector)).toMatch(words)).toPass(PATIENCE);
  }

  /** The file that the browser saves after a click. */
  async download(name: Name, extension: string) {
    const saved = () => readdirSync(this.downloads).filter((file) => file.endsWith(extension));
    const before = saved();
    await this.press(name);
    let buffer = Buffer.of();
    // Firefox makes an empty file first, and WebKit may do so.
    await expect(() => {
      buffer = readFileSync(
        path.join(
          this.downloads,
          saved().find((file) => !before.includes(file))!,
        ),
      );
      expect(buffer.length).toBeGreaterThan(0);
    }).toPass(PATIENCE);
    return buffer;
  }

  /**
   * Checks the screen at each size: the page does not scroll sideways, and a phone's table is all
   * in view. The test goes on after a fault, to report them all.
   */
  async look(screen: string, sizes = [PHONE, LAPTOP]) {
    const before = this.size;
    for (const size of sizes) {
      if (size !== this.size) await this.resize(size);
      // While a dialog is open, no table is found.
      const isTable = size === PHONE && (await this.all("[data-table]")).length > 0;
      await expect
        .configure({ soft: true, timeout: 5000 })
        .poll(
          () => this.driver.executeScript(isTable ? faultsOnScreen : sidewaysFaults),
          `${screen} at ${size.width} px`,
        )
        .toEqual([]);
      await this.shoot(`${screen}-${size.width}`);
    }
    if (before !== this.size) await this.resize(before);
  }

  private async shoot(screen: string) {
    const { SHOTS } = process.env;
    if (!SHOTS) return;
    // For charts to be drawn at the new size.
    await this.driver.sleep(500);
    await this.driver.executeAsyncScript(
      "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))",
    );
    mkdirSync(SHOTS, { recursive: true });
    writeFileSync(
      path.join(SHOTS, `${screen}-${this.name}.png`),
      await this.driver.takeScreenshot(),
      "base64",
    );
  }
}

/** It runs in the page. */
function sidewaysFaults() {
  const { scrollWidth } = document.documentElement;
  return scrollWidth > innerWidth ? [`The page is ${scrollWidth} px wide.`] : [];
}
