import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/class";

test("a class gets its findings once it stops, and a table its whole story", async ({
  classroom,
}) => {
  const page = classroom.instructor;
  await page.goto(`${classroom.app.url}/sessions`);
  await page.getByRole("button", { name: "Try a sample class" }).click();
  await classroom.step("Debrief");
  await page.getByRole("link", { name: "Table 1", exact: true }).first().click();
  await expect(page.getByText("Secrets are left out until this game is over.")).toBeVisible();
  const ties = page.getByRole("article", { name: "Help and harm" });
  await expect(ties.getByRole("table")).toBeVisible({ timeout: 90_000 });
  await expect(ties.getByRole("group", { name: "Help and harm between the seats" })).toBeVisible();
  await expect(page.getByRole("group", { name: "The road up" })).toBeVisible();
  await expect(page.getByRole("region", { name: "Promises" })).toBeVisible();
  await expect(page.getByText(/^After \d+ turns?,/)).toBeVisible({ timeout: 60_000 });
  expect((await new AxeBuilder({ page }).include("main").analyze()).violations).toEqual([]);

  await classroom.step("Live");
  await page.getByText("More", { exact: true }).click();
  await page.getByRole("button", { name: "Stop now…" }).click();
  await page.getByRole("button", { name: "Stop now", exact: true }).click();
  await expect(page.getByText("0 of 6 playing")).toBeVisible();
  await classroom.step("Debrief");
  const findings = page.getByRole("region", { name: "The whole class" });
  await expect(findings).toContainText("In this simulated class, players who held a card of force");
  await expect(findings).toContainText("Which cards did you hold and never play?");
});
