import type { Page } from "@playwright/test";
import { allyInTheOpen } from "../support/alliances";
import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/class";
import { expectOneScreen, PHONE } from "../support/phone";

const GAME = "Cook the Books";

const asked = (page: Page) => page.getByRole("region", { name: "What you are asked" });
const ledger = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const result = (page: Page) => page.getByRole("region", { name: "The result" });
const press = (page: Page, name: string) => page.getByRole("button", { name }).click();

async function readFile(page: Page): Promise<string> {
  await press(page, "Open your file");
  const file = page.getByRole("region", { name: "Your file" });
  await expect(file).toContainText("You win when");
  const text = await file.innerText();
  await press(page, "Close your file");
  return text;
}

async function play(page: Page, card: "Play Fair" | "Cook the Books" | "Audit") {
  await page.getByRole("group", { name: "Your cards" }).getByText(card, { exact: true }).click();
  await press(page, "Play face down");
  if (card === "Audit") await press(page, "Yes, audit");
}

async function vote(page: Page, name: string) {
  await page.getByRole("main").getByRole("button", { name }).click();
  await press(page, "Seal my ballot");
}

/** Reloads, and says whose dossiers the server put in the page, whether shown or not. */
async function dossiersOnReload(page: Page): Promise<string[]> {
  const html = (await (await page.reload())!.text()).replaceAll("\\", "");
  return [...html.matchAll(/"job":"(\w+)","company":"(\w)","fellowAuditor"/g)]
    .map(([, job, company]) => `${job} ${company}`)
    .sort();
}

test("four students play to a second catch, and a reload shows each only what it may know", async ({
  classroom,
}) => {
  const names = ["Amara", "Bruno", "Chloé", "Dmitri"];
  const pages = await classroom.joinAll(names);
  await classroom.launch({ game: GAME, options: { Timers: "Off" } });
  for (const page of pages.slice(0, 2)) await press(page, "Join Albion");

  await test.step("the briefing teaches the game, and nobody is ready before opening their file", async () => {
    const [page] = pages as [Page];
    await expect(page.getByRole("region", { name: "How to play" })).toContainText("Vote to bench");
    await expect(page.getByRole("button", { name: "I know my job" })).toBeDisabled();
  });

  const files = await Promise.all(pages.map(readFile));
  const holder = (job: string) => {
    const index = files.findIndex((file) => file.includes(job));
    return { page: pages[index]!, name: names[index]!, file: files[index]! };
  };
  const [auditor, cook] = [holder("Auditor at Albion"), holder("Accountant at Albion")];
  const [otherAuditor, rival] = [holder("Auditor at Beacon"), holder("Accountant at Beacon")];
  expect(auditor.file).toContain(otherAuditor.name);
  await expect(auditor.page.getByText("Auditor at")).toHaveCount(0);
  await Promise.all(pages.map((page) => press(page, "I know my job")));

  await expectAccessible(cook.page, "A hand beside a closed file");
  await Promise.all([
    play(auditor.page, "Audit"),
    play(cook.page, "Cook the Books"),
    play(otherAuditor.page, "Play Fair"),
    play(rival.page, "Cook the Books"),
  ]);
  await expect(ledger(rival.page, "Albion").getByRole("img", { name: "1 catch" })).toBeVisible();
  await expect(ledger(rival.page, "Beacon").getByRole("img", { name: "1 point" })).toBeVisible();
  await test.step("with no private talk, the table sees an invitation", () =>
    allyInTheOpen(auditor.page, cook, rival.page));
  await cook.page.setViewportSize(PHONE);
  await Promise.all(pages.map((page) => vote(page, rival.name)));

  await test.step("a phone has the cards in sight after the vote", async () => {
    await expect(asked(cook.page)).toContainText("Pick a card for round 2");
    await expectOneScreen(cook.page, "After a vote");
    await expectAccessible(cook.page, "Cook the Books on a phone");
  });

  await test.step("a benched seat reloads", async () => {
    await expect(asked(rival.page)).toContainText("You are benched");
    await play(cook.page, "Cook the Books");
    await expect(asked(cook.page)).toContainText("Your card is in");
    expect(await dossiersOnReload(rival.page)).toEqual(["accountant b"]);
    await expect(asked(rival.page)).toContainText("You are benched");
    await expect(rival.page.getByRole("button", { name: /Play Fair/ })).toBeDisabled();
  });

  await test.step("the console names the auditors only when asked", async () => {
    const { instructor } = classroom;
    const auditors = instructor.getByText("Auditors", { exact: true }).locator("..");
    await expect(instructor.getByTitle(`${rival.name}, benched`)).toBeVisible();
    await expect(auditors).toHaveCount(0);
    await press(instructor, "Show secrets");
    await expect(auditors).toContainText(auditor.name);
  });

  await Promise.all([play(auditor.page, "Audit"), play(otherAuditor.page, "Play Fair")]);
  for (const { page } of [auditor, otherAuditor, rival]) {
    await expect(result(page)).toContainText("You won");
  }

  await test.step("a finished seat reloads, and sees who was who and what each did", async () => {
    expect(await dossiersOnReload(cook.page)).toEqual([
      "accountant a",
      "accountant b",
      "auditor a",
      "auditor b",
    ]);
    await expect(result(cook.page)).toContainText(/You lost.*Albion was caught twice/);
    const line = cook.page.getByRole("rowheader", { name: auditor.name }).locator("..");
    await expect(line).toContainText("Auditor");
    await expect(line.getByRole("img", { name: "Audit at Albion" })).toHaveCount(2);
    await expect(line.getByRole("img", { name: `Voted to bench ${rival.name}` })).toHaveCount(1);
  });
});

test("an accountant is warned before auditing, and loses by going on", async ({ classroom }) => {
  const pages = await classroom.joinAll(["Amara", "Bruno"]);
  await classroom.launch({ game: GAME, options: { Timers: "Off" } });
  const files = await Promise.all(pages.map(readFile));
  const [accountant, other] = files[0]!.includes("Accountant at") ? pages : pages.toReversed();
  await Promise.all(pages.map((page) => press(page, "I know my job")));
  await play(other!, "Play Fair");

  // Enter confirms any other card, so pressing it twice from habit must not audit.
  await expect(asked(accountant!)).toContainText("Pick a card");
  for (const key of ["3", "Enter", "Enter"]) await accountant!.keyboard.press(key);
  await expect(asked(accountant!)).toContainText("Only an auditor may audit");
  await press(accountant!, "Go back");
  await play(accountant!, "Audit");
  await expect(result(accountant!)).toContainText(/You lost.*played an illegal Audit/);
  await expect(result(accountant!)).not.toContainText("Benched");
});
