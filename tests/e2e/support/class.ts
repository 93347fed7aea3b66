// A class in browsers: the real app, an instructor who has an account, and students who join.

import {
  test as base,
  expect,
  type Browser,
  type BrowserContext,
  type Page,
} from "@playwright/test";
import { waitForReact } from "./hydration";
import { startApp, type App } from "../../support/app";
import { GAMES } from "../../support/games";

export const ACCOUNT = { email: "teacher@example.edu", password: "correct horse battery" };

export interface LaunchChoices {
  /** The game's title. */
  game?: string;
  /** By each option's label: the label of a choice, text to type, or whether to tick it. */
  options?: Record<string, string | boolean>;
}

export class Classroom {
  code = "";
  readonly pageErrors: Error[] = [];
  private readonly contexts: BrowserContext[] = [];
  instructor!: Page;

  constructor(
    readonly app: App,
    private readonly browser: Browser,
  ) {}

  /** A laptop of its own, with no cookies unless they are given. */
  async laptop(storageState?: Awaited<ReturnType<BrowserContext["storageState"]>>) {
    const context = await this.browser.newContext({
      storageState,
      viewport: { width: 1366, height: 768 },
      // Without a graphics card, drawing animations is most of what a test costs.
      reducedMotion: "reduce",
    });
    context.on("weberror", (error) => this.pageErrors.push(error.error()));
    context.on("page", waitForReact);
    this.contexts.push(context);
    return context.newPage();
  }

  async newSession() {
    await this.instructor.goto(`${this.app.url}/sessions`);
    await this.instructor.getByRole("button", { name: "New session" }).click();
    this.code = await this.instructor.getByTestId("join-code").innerText();
  }

  async join(name: string, page?: Page) {
    const student = page ?? (await this.laptop());
    await student.goto(`${this.app.url}/play/${this.code}`);
    await student.getByLabel("Your name").fill(name);
    await student.getByRole("button", { name: "Join" }).click();
    await expect(student.getByRole("heading", { name: /You’re in/ })).toBeVisible();
    return student;
  }

  async joinAll<const Names extends readonly string[]>(names: Names) {
    const students: Page[] = [];
    for (const name of names) students.push(await this.join(name));
    return students as { -readonly [Index in keyof Names]: Page };
  }

  async step(name: "Lobby" | "Tables" | "Live" | "Debrief") {
    await this.instructor
      .getByRole("navigation", { name: "Steps" })
      .getByRole("link", { name })
      .click();
    await this.instructor.waitForURL(`**/${name.toLowerCase()}`);
  }

  /** Launches for those who have joined, stopping any game in play, and leaves the console on Live. */
  async launch({ game = "Promotion", options = {} }: LaunchChoices = {}) {
    const page = this.instructor;
    // Loaded afresh, since the stream may not yet have brought the last student who joined.
    await page.goto(page.url().replace(/(\/sessions\/\w+).*/, "$1/tables"));
    if (GAMES.some(({ about }) => about.title === game))
      await page.getByRole("radio", { name: game }).check();
    else {
      await page.getByRole("radio", { name: "A negotiation case" }).check();
      await page.getByLabel("Case", { exact: true }).selectOption({ label: game });
    }
    if (Object.keys(options).length > 0)
      for (const fold of ["Options", "Advanced"])
        await page.getByText(fold, { exact: true }).click();
    for (const [label, value] of Object.entries(options)) {
      const field = page.getByLabel(label, { exact: true });
      if (typeof value === "boolean") await field.setChecked(value);
      else if (await field.evaluate(({ tagName }) => tagName === "SELECT"))
        await field.selectOption({ label: value });
      else await field.fill(value);
    }
    await page.getByRole("button", { name: `Launch ${game}`, exact: true }).click();
    const confirm = page.getByRole("button", { name: /^(Stop and launch|Launch now)$/ });
    if (await confirm.isVisible()) await confirm.click();
    await page.waitForURL("**/live");
  }

  async close() {
    await Promise.all(this.contexts.map((context) => context.close()));
  }
}

export async function makeAccount(page: Page, app: App) {
  await page.goto(app.setupLink);
  await page.getByLabel("E-mail").fill(ACCOUNT.email);
  await page.getByLabel("Password").fill(ACCOUNT.password);
  await page.getByRole("button", { name: "Make account" }).click();
  await page.waitForURL("**/sessions");
}

type Site = { app: App; signedIn: Awaited<ReturnType<BrowserContext["storageState"]>> };

/** One app serves all the tests. Each gets a new session, open at its lobby. */
export const test = base.extend<{ classroom: Classroom }, { site: Site; movableClock: boolean }>({
  movableClock: [false, { scope: "worker", option: true }],
  site: [
    async ({ browser, movableClock }, provide) => {
      const app = await startApp({ movableClock });
      const page = await browser.newPage();
      waitForReact(page);
      await makeAccount(page, app);
      const signedIn = await page.context().storageState();
      await page.close();
      await provide({ app, signedIn });
      await app.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  async classroom({ browser, site }, provide) {
    const classroom = new Classroom(site.app, browser);
    classroom.instructor = await classroom.laptop(site.signedIn);
    await classroom.newSession();
    await provide(classroom);
    await classroom.close();
    expect(classroom.pageErrors).toEqual([]);
  },
});

export { expect };
