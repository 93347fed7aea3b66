import type { Locator, Page } from "@playwright/test";
import { allyInTheOpen, openTab } from "../support/alliances";
import { expect, test } from "../support/class";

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
  await classroom.launch({ game: "Office Gossip", options: { Timers: "Off" } });
  await test.step("with no private talk, the table sees an invitation", () =>
    allyInTheOpen(pages[0]!, { page: pages[1]!, name: NAMES[1]! }, pages[2]!));
  for (const page of pages.slice(0, 2)) await openTab(page, "Talk");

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
    await expect(safe.page.getByRole("complementary").getByText("Talk is closed")).toBeVisible();
  });

  await test.step("a clean pile makes a manager safe", async () => {
    await Promise.all(
      students.map(({ page }) => whisper(page, page === safe.page ? "2 Brownie" : "No Comment")),
    );
    await pickScapegoat(safe.name, gossip);
    await expect(
      third.page.getByRole("main").getByText("A manager, who scores 2 Brownie Points."),
    ).toBeVisible();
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
    await expect(demoted.page).toHaveTitle(/Table 1 · Office Gossip/);
    const job = asked(demoted.page).getByRole("button").last();
    const title = await job.innerText();
    await job.click();
    await expect(third.page.getByRole("list", { name: "Players" })).toContainText(title);
  });

  await test.step("the console names the gossip only when asked", async () => {
    const { instructor } = classroom;
    const unmasked = instructor.getByRole("img", { name: "The gossip" }).locator("..");
    await expect(instructor.getByRole("listitem", { name: /, awaited$/ })).toHaveCount(3);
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
      page.getByRole("heading", { name: `You lost. The gossip was ${gossip.name}` }),
    ).toBeVisible();
    await expect(page.getByRole("rowheader", { name: `${demoted.name} you` })).toBeVisible();
    const row = page.getByRole("row").filter({ hasText: "The gossip" });
    await expect(row.getByRole("img", { name: "Slander" })).toHaveCount(2);
  });
});

const boxesOf = (parts: Locator) =>
  parts.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON() as DOMRect));
const overlap = (a: DOMRect, b: DOMRect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const hiddenHeight = (part: Locator) => part.evaluate((box) => box.scrollHeight - box.clientHeight);

test("thirteen seats fit a small laptop, and the console", async ({ classroom }) => {
  const page = await classroom.join("Amara");
  await page.setViewportSize({ width: 1366, height: 650 });
  await classroom.launch({
    game: "Office Gossip",
    options: { "Seats at a table": "13" },
  });
  await readRole(page);
  await whisper(page, "No Comment");
  await expect(asked(page)).toContainText("Who gets the pile?");

  const room = page.getByRole("region", { name: "The room" });
  const [[floor], seats] = await Promise.all([
    boxesOf(room),
    boxesOf(room.getByRole("list", { name: "Players" }).getByRole("listitem")),
  ]);
  expect(seats).toHaveLength(13);
  for (const seat of seats) {
    expect(seat.top).toBeGreaterThan(floor!.top);
    expect(seat.bottom).toBeLessThan(floor!.bottom);
    expect(seats.filter((other) => overlap(seat, other))).toEqual([seat]);
  }

  await test.step("the summary is whole on the table's card and on its page", async () => {
    const { instructor } = classroom;
    // Or the bots could demote someone meanwhile.
    await instructor.getByRole("button", { name: "Pause", exact: true }).click();
    const summary = instructor.getByText("0 of 7 demoted").locator("../..");
    await press(instructor, "Show secrets");
    await expect(summary.getByRole("img", { name: "The gossip" })).toBeVisible();
    expect(await hiddenHeight(summary)).toBe(0);
    await instructor.getByRole("link", { name: "Table 1", exact: true }).click();
    await expect(instructor.getByRole("region", { name: "Help and harm" })).toBeVisible();
    expect(await hiddenHeight(summary.locator("../.."))).toBe(0);
  });
});
