import type { Page } from "@playwright/test";
import { expect, test } from "./support/class";

const NAMES = ["Amara", "Bruno", "Chloé", "Dmitri", "Esther"];

const asked = (page: Page) => page.getByRole("region", { name: "What you are asked" });
const pocket = (page: Page) => page.getByRole("region", { name: "Your role and cards" });
const press = (page: Page, name: string) => page.getByRole("button", { name }).click();

async function readRole(page: Page): Promise<string> {
  await press(page, "Show my role");
  const role = await page.getByRole("heading", { name: /^You are/ }).innerText();
  await press(page, "I’m ready");
  return role;
}

async function pick(page: Page, card: string) {
  await expect(asked(page)).toContainText("Your whisper");
  await press(page, "Show my cards");
  await pocket(page).getByRole("button", { name: card }).click();
}

async function whisper(page: Page, card: string) {
  await pick(page, card);
  await press(page, "Whisper it");
}

async function point(page: Page, name: string) {
  await expect(asked(page)).toContainText("Who gets the pile?");
  await press(page, `Point at ${name}`);
  await expect(asked(page)).not.toContainText("Who gets the pile?");
}

/** Reloads, and counts the secrets that the server put in the page, whether shown or not. */
async function secretsOnReload(page: Page) {
  const html = (await (await page.reload())!.text()).replaceAll("\\", "");
  const count = (pattern: RegExp) => html.match(pattern)?.length ?? 0;
  return {
    gossips: count(/"role":"gossip"/g),
    hands: count(/"hand":\[/g),
    whispers: count(/"seat":\d+,"card":/g),
  };
}

test("five students catch the gossip, and a reload shows each only what it may know", async ({
  classroom,
}) => {
  const pages = await classroom.joinAll(NAMES);
  for (const page of pages) await page.emulateMedia({ reducedMotion: "reduce" });
  await classroom.launch({ game: "Office Gossip", options: { Timers: "Off" } });
  const roles = await Promise.all(pages.map(readRole));
  const students = pages.map((page, index) => ({ page, name: NAMES[index]!, role: roles[index] }));
  const gossip = students.find(({ role }) => role === "You are the gossip")!;
  const managers = students.filter(({ role }) => role === "You are a manager");
  expect(managers).toHaveLength(4);
  const [safe, demoted, third, fourth] = [managers[0]!, managers[1]!, managers[2]!, managers[3]!];
  const pickScapegoat = (name: string, lead: typeof gossip) =>
    Promise.all([lead, third, fourth].map(({ page }) => point(page, name)));

  await test.step("a closed hand is the same for both roles, and talk is closed", async () => {
    await expect(asked(gossip.page)).toContainText("Your whisper");
    await expect(asked(safe.page)).toContainText("Your whisper");
    expect(await pocket(gossip.page).innerHTML()).toBe(await pocket(safe.page).innerHTML());
    await expect(safe.page.getByText("Talk is closed")).toBeVisible();
  });

  await test.step("a clean pile makes a manager safe", async () => {
    await Promise.all(
      students.map(({ page }) => whisper(page, page === safe.page ? "2 Brownie" : "No Comment")),
    );
    await pickScapegoat(safe.name, gossip);
    await expect(third.page.getByText("A manager, who scores 2 Brownie Points.")).toBeVisible();
  });

  await test.step("the gossip is warned off their last No Comment, and slanders", async () => {
    await pick(gossip.page, "No Comment");
    await expect(asked(gossip.page)).toContainText("This is your last No Comment");
    for (const key of ["2", "Enter"]) await gossip.page.keyboard.press(key);
    await Promise.all(managers.map(({ page }) => whisper(page, "No Comment")));
    await pickScapegoat(demoted.name, gossip);
    await expect(asked(demoted.page)).toContainText("Pick your new job title");
  });

  await test.step("a demoted seat reloads, and has only its own secrets", async () => {
    await whisper(gossip.page, "Slander");
    await expect(asked(gossip.page)).toContainText("Whispering: 1 of 4");
    expect(await secretsOnReload(demoted.page)).toEqual({ gossips: 0, hands: 1, whispers: 2 });
    const job = asked(demoted.page).getByRole("button").last();
    const title = await job.innerText();
    await job.click();
    await expect(third.page.getByRole("list", { name: "Players" })).toContainText(title);
  });

  await test.step("the console names the gossip only when asked", async () => {
    const { instructor } = classroom;
    const unmasked = instructor.getByRole("img", { name: "The gossip" }).locator("..");
    await expect(instructor.getByText("Whispering: 1 of 4")).toBeVisible();
    await expect(unmasked).toHaveCount(0);
    await press(instructor, "Show secrets");
    await expect(unmasked).toContainText(`${gossip.name}: Slander`);
  });

  await Promise.all([safe, third, fourth].map(({ page }) => whisper(page, "1 Brownie")));
  await pickScapegoat(gossip.name, safe);
  await expect(asked(safe.page)).toContainText("You won!");

  await test.step("a finished seat reloads, and sees who was who and what each did", async () => {
    const { page } = demoted;
    expect(await secretsOnReload(page)).toEqual({ gossips: 1, hands: 5, whispers: 14 });
    await expect(
      page.getByRole("heading", { name: `The gossip was ${gossip.name}` }),
    ).toBeVisible();
    const row = page.getByRole("row").filter({ hasText: "The gossip" });
    await expect(row.getByRole("img", { name: "Slander" })).toHaveCount(2);
  });
});
