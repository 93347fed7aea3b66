import type { Page } from "@playwright/test";
import { groupBy } from "es-toolkit";
import { readPdf } from "../../exports/read-back";
import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/class";
import { download } from "../support/download";

// Landlord and tenant get 0 and 60, 15 and 10, 40 and 45, or 55 and −5. Only the second is beaten.
const POINTS = `Issue\tOption\tLandlord\tTenant
Lease\tOne year\t0\t10
Lease\tThree years\t40\t-5
Repairs\tLandlord pays\t0\t50
Repairs\tTenant pays\t15\t0
No deal\t\t20\t20
`;
const SECRET = "You cannot afford a new roof.";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const result = (page: Page) => page.getByRole("region", { name: "The result" });

async function prepare(page: Page, role: string) {
  await page.getByLabel("Your target").fill("45");
  await page.getByLabel("Your walk-away point").fill("20");
  await page.getByLabel("What matters most").selectOption("Lease");
  await button(page, "Save my plan").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  const answers = role === "Landlord" ? ["20", "Lease", "55"] : ["20", "Repairs", "−5"];
  for (const [at, answer] of answers.entries()) {
    const question = page.getByRole("region", { name: "Prepare" }).getByRole("group").nth(at);
    await question.getByRole("button", { name: answer, exact: true }).click();
  }
}

async function choose(page: Page, lease: string, repairs: string) {
  const form = page.getByRole("form", { name: "Your proposal" });
  await form.getByLabel("Lease").selectOption(lease);
  await form.getByLabel("Repairs").selectOption(repairs);
}

test("a class of seven plays a case from the editor, and its debrief has the right scores", async ({
  classroom,
}) => {
  const { instructor, app } = classroom;
  const lobby = instructor.url();
  await instructor.goto(`${app.url}/library`);
  await instructor.locator("summary", { hasText: "New case" }).click();
  await instructor.getByRole("button", { name: "With issues" }).click();
  await instructor.getByLabel("Title").fill("The Lease");
  await instructor.getByRole("button", { name: "Paste from a spreadsheet" }).click();
  await instructor.getByLabel("Your table").fill(POINTS);
  await button(instructor, "Fill in the points").click();
  await instructor.getByLabel("Confidential brief for Tenant").fill(SECRET);
  await expect(instructor.getByTestId("saving")).toHaveText("Saved");

  await instructor.goto(lobby);
  const pages = await classroom.joinAll(["Ana", "Ben", "Chen", "Dara", "Eli", "Fay", "Gus"]);
  await classroom.launch({ game: "The Lease" });
  const students: { page: Page; table: string; role: string }[] = [];
  for (const page of pages) {
    const role = await page.getByRole("heading", { name: /^Your role/ }).innerText();
    const table = await page.getByRole("heading", { name: /^Table \d/ }).innerText();
    students.push({ page, table, role: role.includes("Landlord") ? "Landlord" : "Tenant" });
  }
  const tables = Object.values(groupBy(students, ({ table }) => table))
    .sort((a, b) => a.length - b.length)
    .map((table) => table.toSorted((a, b) => a.role.localeCompare(b.role)).map(({ page }) => page));
  expect(tables.map(({ length }) => length)).toEqual([2, 2, 3]);
  const [[landlord, tenant], aloud, shared] = tables as [[Page, Page], [Page, Page], Page[]];

  await test.step("everyone prepares, and a plan survives a reload", async () => {
    await tenant.getByLabel("Your target").fill("44");
    await tenant.reload();
    await expect(tenant.getByLabel("Your target")).toHaveValue("44");
    await expect(tenant.getByText(SECRET)).toBeVisible();
    await expectAccessible(tenant, "Preparing a case");
    await Promise.all(students.map(({ page, role }) => prepare(page, role)));
  });

  await test.step("one pair bargains by offers", async () => {
    await choose(landlord, "Three years", "Tenant pays");
    await button(landlord, "Propose").click();
    await expect(tenant.getByRole("listitem", { name: "Offer 1" })).toContainText(
      "Worth −5 to you",
    );
    await expect(tenant).toHaveTitle(/An offer/);
    await button(tenant, "Counter").click();
    await tenant.getByLabel("Repairs").selectOption("Landlord pays");
    await expectAccessible(tenant, "Bargaining");
    await button(tenant, "Propose").click();
    await button(landlord, "Sign").click();
    await expect(result(landlord)).toContainText("Your score, in points: 40");
    await expect(result(tenant)).toContainText("Your score, in points: 45");
    await landlord.reload();
    expect(await landlord.content()).not.toContain(SECRET);
  });

  await test.step("one pair agrees aloud on a poor deal, and each is warned", async () => {
    await choose(aloud[0], "One year", "Tenant pays");
    await button(aloud[0], "We agreed this aloud").click();
    await button(aloud[0], "Propose anyway").click();
    await button(aloud[1], "Confirm and sign").click();
    await button(aloud[1], "Sign anyway").click();
    await expect(result(aloud[0])).toContainText("Your score, in points: 15");
  });

  await test.step("where two share a role, both must sign", async () => {
    const [first, second, third] = shared as [Page, Page, Page];
    await choose(first, "Three years", "Landlord pays");
    await button(first, "Propose").click();
    await button(second, "Sign").click();
    await expect(third.getByRole("listitem", { name: "Offer 1" })).toContainText(
      /and.*Not yet.*you/i,
    );
    await button(third, "Sign").click();
    await expect(result(first)).toContainText("A deal was made");
  });

  await test.step("the reveal opens the points and the debrief", async () => {
    await classroom.step("Debrief");
    await expect(instructor.getByRole("main")).not.toContainText("left points");
    await button(instructor, "Reveal").click();
    await instructor.getByRole("dialog").getByRole("button", { name: "Reveal" }).click();
    await expect(result(landlord)).toContainText("Tenant got 45");
    await expect(result(landlord)).toContainText(SECRET);
    await expectAccessible(landlord, "A revealed case");
    await expect(instructor.getByRole("main")).toContainText(
      "1 of the 3 deals left points on the table",
    );
    await instructor.getByText("Download", { exact: true }).click();
    const deck = await download(instructor.getByRole("button", { name: "Slides as a PDF" }));
    expect((await readPdf(deck.buffer)).join()).toContain("1 of the 3 deals left points");
  });
});
