// What goes wrong in real classes.

import type { Page } from "@playwright/test";
import { expect, test, type Classroom } from "../support/class";
import { Player, reachTableVote, whoseTurn } from "../support/promotion-player";

const NAMES = ["Ana", "Ben", "Chen", "Dara"];

async function seat(classroom: Classroom, options: Record<string, string> = {}) {
  const pages = await classroom.joinAll(NAMES);
  await classroom.launch({ options });
  return pages.map((page, index) => new Player(NAMES[index]!, page));
}

async function secondsLeft({ ask }: Player) {
  const [minutes, seconds] = (await ask.getByRole("timer").innerText()).split(":").map(Number);
  return minutes! * 60 + seconds!;
}

const feedOf = (page: Page) => page.getByRole("complementary", { name: "Feed" });

test("a vote outlasts two tabs, a dropped connection, a lost answer and a crash", async ({
  classroom,
}) => {
  const players = await seat(classroom, { Timers: "Off" });
  const { voters, openVote } = await reachTableVote(players);
  const [twoTabs, unlucky, patient] = voters;
  await openVote();

  await test.step("a ballot sent from two tabs counts once, and both show it", async () => {
    const second = new Player(twoTabs.name, await twoTabs.page.context().newPage());
    await second.page.goto(twoTabs.page.url());
    await second.page.getByRole("button", { name: "Continue" }).click();
    await second.button("Up").click({ trial: true });
    await Promise.all([twoTabs, second].map(({ page }) => page.keyboard.press("u")));
    for (const { ask } of [twoTabs, second]) await expect(ask).toContainText("You voted Up");
    await expect(classroom.instructor.getByRole("listitem", { name: "Table 1" })).toContainText(
      "1 of 3 in",
    );
  });

  await test.step("a ballot whose answer is lost is sent again, and counts once", async () => {
    let sent = 0;
    await unlucky.page.route(unlucky.page.url(), async (route) => {
      if (++sent > 1) return route.continue();
      await route.fetch({
        url: route.request().url().replace(classroom.app.url, classroom.app.loopbackUrl),
        headers: { ...(await route.request().allHeaders()), origin: classroom.app.loopbackUrl },
      });
      return route.abort();
    });
    await unlucky.button("Down").click();
    await expect.poll(() => sent).toBe(2);
    await expect(unlucky.ask).toContainText("You voted Down");
    await expect(unlucky.page.getByText("That question is closed")).toBeHidden();
  });

  await test.step("open pages mend themselves after a crash, with both ballots kept", async () => {
    await classroom.app.kill();
    await expect(patient.page.getByText("The connection is lost")).toBeVisible();
    await classroom.app.restart();
    await expect(patient.page.getByText("The connection is lost")).toBeHidden();
    await patient.button("Up").click();
    await expect(feedOf(classroom.instructor)).toContainText(/2 Up .* 1 Down/);
  });
});

test("timers are right on a laptop whose clock is wrong, after a reload, and after a pause", async ({
  classroom,
}) => {
  const players = await seat(classroom, { Timers: "Relaxed" });
  const active = await whoseTurn(players);
  const wrong = players.find((player) => player !== active)!;
  await wrong.page.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + 3 * 60_000;
  });
  await expect.poll(() => secondsLeft(active)).toBeLessThan(146);
  const gap = async () => Math.abs((await secondsLeft(wrong)) - (await secondsLeft(active)));

  const before = await secondsLeft(active);
  await wrong.page.reload();
  await expect.poll(() => secondsLeft(wrong)).toBeLessThan(before - 1);
  await expect.poll(gap).toBeLessThanOrEqual(1);

  await classroom.instructor.getByRole("button", { name: "Pause" }).click();
  await expect(active.page.getByRole("heading", { name: "Paused" })).toBeVisible();
  const timer = active.page.locator("[role=timer]");
  const atPause = await timer.innerText();
  await active.page.waitForTimeout(2500);
  await active.page.reload();
  await expect(timer).toHaveText(atPause);

  await classroom.instructor.getByRole("button", { name: "Resume" }).click();
  await expect(timer).not.toHaveText(atPause);
});

test("play goes on by polling where the event stream is held back", async ({ classroom }) => {
  const page = await classroom.laptop();
  await page.route(
    (url) => url.pathname.endsWith("/stream") && !url.searchParams.has("poll"),
    () => undefined,
  );
  await classroom.join("Ana", page);
  await classroom.launch();

  await expect(page.getByRole("heading", { name: "Table 1 · Promotion" })).toBeVisible();
});
