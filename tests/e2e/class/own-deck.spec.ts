import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, test } from "../support/class";

async function expectOwnWords(page: Page) {
  await expect(page.locator("body")).toContainText("Clout");
  expect(await page.locator("body").ariaSnapshot()).not.toMatch(/\b(Power|Status|Collaborate)\b/);
}

test("an instructor edits a deck, shares it, fits it to a slot and plays it", async ({
  classroom,
}) => {
  const { instructor: page, app } = classroom;
  const session = page.url().replace(/lobby$/, "");
  const press = (name: string) => page.getByRole("button", { name }).first().click();
  const unfold = (name: string) => page.locator("summary", { hasText: name }).first().click();

  await page.goto(`${app.url}/library`);
  await press("New deck");
  await page.getByLabel("Title").fill("Hospital edition");
  await page.getByLabel("Your word for Power").fill("Clout");
  await page.getByLabel("Your word for Status").fill("Esteem");
  await page.getByLabel("Collaborate: Name").fill("Consult");
  await expect(page.getByRole("listitem").filter({ hasText: "Consult" })).toContainText("Clout");
  await page.getByLabel("Collaborate: Copies").fill("2");
  await expect(page.getByText("Each seat is dealt one, so give at least 6.")).toBeVisible();
  await page.getByLabel("Collaborate: Copies").fill("10");
  await press("Let bots play it 100 times");
  await expect(page.getByText(/^[1-9]\d? of 100 played/)).toBeVisible();
  await press("Stop");
  await expect(page.getByText(/A game runs about \d+ minutes/)).toBeVisible();

  await press("Library");
  await unfold("More for Hospital edition");
  const downloaded = page.waitForEvent("download");
  await press("Export");
  const file = await readFile(await (await downloaded).path(), "utf8");
  expect(JSON.parse(file).cards.collaborate).toMatchObject({ title: "Consult", copies: 10 });
  const buffer = Buffer.from(file.replace("Hospital edition", "Ward edition"));
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "deck.json", mimeType: "text/plain", buffer });
  await expect(page.getByLabel("Collaborate: Name")).toHaveValue("Consult");

  const student = await classroom.join("Ana");
  await page.goto(`${session}tables`);
  await page.getByLabel("Deck", { exact: true }).selectOption({ label: "Ward edition" });
  await unfold("Options");
  await page.getByLabel("Minutes on the clock").fill("10");
  // Launch waits for the goal.
  await press("Launch Ward edition");
  await page.waitForURL("**/live");
  await expect(student.getByText(/3\s*Clout\s*and\s*3\s*Esteem/).first()).toBeAttached();
  await expectOwnWords(student);
  await student.getByRole("button", { name: "Rules" }).first().click();
  await expect(student.getByRole("dialog")).toContainText("Consult");
  await expectOwnWords(student);
  await expectOwnWords(page);
  await page.goto(`${session}live/1`);
  await expectOwnWords(page);
});
