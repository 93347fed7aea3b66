// The script that a student's browser fetches, and what happens when the Wi-Fi drops some of it.

import type { Page } from "@playwright/test";
import { CASES, GAMES } from "../../support/games";
import { watchScripts } from "../../support/scripts";
import { expect, test } from "../support/class";

const BUDGET_KB = 200;
const SCRIPTS = "**/_next/static/chunks/*.js";

/** Words that only one game's screens have. */
const WORDS = {
  promotion: "The card in play",
  "office-gossip": "Show my role",
  "cook-the-books": "Open your file",
  case: "Your proposal",
};

test("a first load is within its budget, and has the screens of no other game", async ({
  classroom,
}) => {
  const student = await classroom.join("Amara");
  const signedIn = await student.context().storageState();

  async function expectLight(place: string, state: typeof signedIn | undefined, ready: string) {
    const page = await classroom.laptop(state);
    const scripts = watchScripts(page);
    await page.goto(student.url());
    await page
      .getByRole("button", { name: "Continue", exact: true })
      .or(page.locator(ready))
      .first()
      .waitFor();
    if (!(await page.locator(ready).isVisible()))
      await page.getByRole("button", { name: "Continue" }).click();
    await page.locator(ready).waitFor();
    const { kb, text } = await scripts();
    expect.soft(kb, place).toBeLessThanOrEqual(BUDGET_KB);
    // React and Next alone are most of it, so less means that something was not counted.
    expect.soft(kb, place).toBeGreaterThan(BUDGET_KB / 2);
    const games = Object.entries(WORDS).flatMap(([id, words]) => (text.includes(words) ? id : []));
    expect.soft(games, place).toEqual(place in WORDS ? [place] : []);
    await page.close();
  }

  await expectLight("joining", undefined, "button[type=submit]:enabled");
  await expectLight("the lobby", signedIn, "text=Practise while you wait");
  for (const { about } of [...GAMES, CASES[0]!]) {
    await classroom.launch({ game: about.title });
    await expectLight(about.id, signedIn, "[data-table]");
  }
});

/** Drops the requests that fit, until the function that it returns is called. */
async function drop(page: Page, files: string) {
  let dropped = 0;
  await page.route(files, (route) => route.abort().then(() => dropped++));
  return async (atLeast: number) => {
    await expect.poll(() => dropped).toBeGreaterThanOrEqual(atLeast);
    await page.unrouteAll({ behavior: "wait" });
  };
}

test("a game's screens that did not load are asked for again, with no reload", async ({
  classroom,
}) => {
  const page = await classroom.join("Amara");
  let reloads = 0;
  page.on("load", () => reloads++);
  const mend = await drop(page, SCRIPTS);
  await classroom.launch();
  await expect(page.getByText("Opening…")).toBeVisible();
  // The bundler itself tries each of its few files twice.
  await mend(10);
  await expect(page.getByRole("region", { name: "Your hand" })).toBeVisible();
  expect(reloads).toBe(0);
});

for (const [what, files] of [
  ["scripts", SCRIPTS],
  ["styles", "**/_next/static/chunks/*.css"],
] as const)
  test(`a page whose first ${what} did not load mends itself`, async ({ classroom }) => {
    const page = await classroom.laptop();
    const mend = await drop(page, files);
    const address = `${classroom.app.url}/play/${classroom.code}`;
    // The fixture's `goto` would wait for the scripts.
    await page.evaluate((address) => location.assign(address), address);
    await page.waitForURL(address);
    await mend(1);
    const join = page.getByRole("button", { name: "Join" });
    await expect(join).toHaveCSS("font-weight", "500");
    await expect(join).toBeEnabled();
  });
