// A class in which one table plays Promotion with the box, beside one that plays on screens.

import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/class";
import { expectOneScreen, PHONE } from "../support/phone";

const tap = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();
const row = (page: Page, name: string) =>
  page
    .getByRole("list", { name: /^(Players|Seats)$/ })
    .getByRole("listitem")
    .filter({ hasText: name });

async function save(keeper: Page, turn: number, ...taps: string[]) {
  for (const name of taps) await tap(keeper, name);
  await tap(keeper, `Save turn ${turn}`);
  await expect(keeper.getByRole("button", { name: `Save turn ${turn}` })).toBeHidden();
}

test("one phone keeps a paper table's score, from the Tables step to the debrief", async ({
  classroom,
}) => {
  const { instructor } = classroom;
  const [ana, ben] = await classroom.joinAll(["Ana", "Ben", "Zoe"]);
  for (const phone of [ana, ben]) await phone.setViewportSize(PHONE);

  await test.step("the instructor marks a table, and adds those with no phone", async () => {
    await classroom.step("Tables");
    await tap(instructor, "Zoe");
    await tap(instructor, "Move here, to a new table");
    await tap(instructor, "Paper cards at table 1");
    await expect(instructor.getByText("Needs 2 more")).toBeVisible();
    for (const name of ["Cleo", "Dev", "Eun", "Femi"]) {
      await tap(instructor, "Add a player with no phone to table 1");
      await instructor.getByLabel("Name", { exact: true }).fill(name);
      await tap(instructor, "Add");
      await expect(instructor.getByRole("button", { name, exact: true })).toBeVisible();
    }
    await expect(instructor.getByText("7 students, 3 bots")).toBeVisible();
    await classroom.launch();
  });

  await test.step("a turn takes three taps in the first round, and then two", async () => {
    await tap(ana, "I’ll keep score");
    await save(ana, 1, "Cleo", "Cleo +1 Power");
    await tap(ana, "Ana");
    await tap(ana, "Card");
    await save(ana, 2, "Blame", "Ben −1 Power");
    for (const [index, name] of ["Femi", "Dev", "Ben"].entries()) await save(ana, index + 3, name);
    await save(ana, 6, "Eun +1 Status");
    await expect(ana.locator("#question")).toContainText("Cleo’s turn");
    await expectOneScreen(ana, "keeping score for six");
    await expectAccessible(ana, "the score sheet");
    await expect(row(instructor, "Ana")).toHaveText(/3 Power\s*2 Status/);
  });

  await test.step("slips are undone and mended, and a reload loses no tap", async () => {
    await tap(ana, "Undo");
    await save(ana, 6, "Eun +1 Status");
    await tap(ana, "Mend");
    await tap(ana, /^Turn 2/);
    await tap(ana, "Ben +1 Power");
    await ana.reload();
    await tap(ana, "Dev −1 Power");
    await expectOneScreen(ana, "mending a turn");
    await tap(ana, "Save");
    await expect(row(ben, "Dev")).toHaveText(/1 Power\s*2 Status/);
    await expect(row(ben, "Ben")).toHaveText(/2 Power\s*2 Status/);
    await expect(row(ben, "Eun")).toHaveText(/2 Power\s*4 Status/);
  });

  await test.step("a pause is not hidden by an open sheet", async () => {
    await tap(ben, "History");
    await tap(instructor, "Pause");
    await ben.getByRole("heading", { name: "Paused" }).click({ trial: true });
    await tap(instructor, "Resume");
  });

  await test.step("her phone dies, and another takes over to the end", async () => {
    await ana.close();
    await tap(ben, "Take over");
    await tap(ben, "Keep score");
    await save(ben, 7, ...Array(2).fill("Cleo +1 Power"), ...Array(3).fill("Cleo +1 Status"));
    await tap(ben, "End the game");
    await ben.getByRole("dialog").getByRole("button", { name: "End the game" }).click();
    await expect(ben.locator("#question")).toContainText("Cleo won the promotion");
    await expectOneScreen(ben, "the result");
  });

  await classroom.step("Debrief");
  await expect(instructor.getByText(/^Table 1 played with paper cards/)).toBeVisible();
  await expect(instructor.getByRole("region", { name: "Results" })).toContainText(
    "Cleo won the promotion",
  );
});
