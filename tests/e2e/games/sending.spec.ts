// A click shows at once that it was taken, while its request is held back.

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../support/class";
import { allBut, Player, reachTableVote, whoseTurn } from "../support/promotion-player";

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

/** Holds the page's actions back. The function that it returns lets them go, and counts them. */
async function holdActions(page: Page) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  // A request that is tried again is the same, down to its command id.
  const sent = new Set<string | null>();
  await page.route("**/*", async (route) => {
    if (route.request().headers()["next-action"]) {
      sent.add(route.request().postData());
      await released;
    }
    await route.continue();
  });
  return async () => {
    release();
    await expect(page.locator("[aria-busy=true], [data-sending]")).toHaveCount(0);
    await page.unrouteAll({ behavior: "wait" });
    return sent.size;
  };
}

interface Pressing {
  /** The control that shows it, if the one that is pressed goes. */
  shownOn?: Locator;
  /** Checks that the result is not shown yet. */
  meanwhile?: () => Promise<unknown>;
}

/** The next frame must show the click, and a second one must send nothing. */
async function pressTwice(control: Locator, { shownOn = control, meanwhile }: Pressing = {}) {
  const page = control.page();
  await control.click({ trial: true });
  const release = await holdActions(page);
  const nextFrame = await control.evaluate(
    async (pressed: HTMLElement, shown) => {
      pressed.click();
      await new Promise(requestAnimationFrame);
      const isStriped = getComputedStyle(shown!).backgroundImage !== "none";
      if (pressed.checkVisibility()) pressed.click();
      return { busy: shown!.getAttribute("aria-busy"), isStriped };
    },
    await shownOn.elementHandle(),
  );
  expect(nextFrame).toEqual({ busy: "true", isStriped: true });
  await meanwhile?.();
  const folder = process.env.SHOTS;
  if (folder) await page.screenshot({ path: `${folder}/sending-${Date.now()}.png` });
  expect(await release()).toBe(1);
}

test("a student's and an instructor's clicks show before the server has heard of them", async ({
  classroom,
}) => {
  const { instructor } = classroom;
  const names = ["Amara", "Bruno", "Chloe", "Dmitri"];
  const first = await classroom.laptop();

  await test.step("joining", async () => {
    await first.goto(`${classroom.app.url}/play/${classroom.code}`);
    await first.getByLabel("Your name").fill(names[0]!);
    await pressTwice(button(first, "Join"));
    await expect(first.getByRole("heading")).toContainText("You’re in");
  });

  const pages = [first, ...(await classroom.joinAll(names.slice(1)))];
  await classroom.launch({ options: { Timers: "Relaxed" } });
  const players = pages.map((page, index) => new Player(names[index]!, page));
  const active = await whoseTurn(players);
  const [friend] = allBut(players, active);

  await test.step("talk, which does not hold up the next message", async () => {
    const { page } = friend;
    const release = await holdActions(page);
    for (const text of ["One", "Two"]) {
      await page.getByLabel("Message").fill(text);
      await page.keyboard.press("Enter");
      expect(await button(page, "Send").getAttribute("aria-busy")).toBe("true");
    }
    await expect(page.getByRole("status").filter({ hasText: "Sending…" })).toBeAttached();
    await expect(page.getByRole("log", { name: "Talk" })).toBeHidden();
    expect(await release()).toBe(2);
    await expect(page.getByRole("log", { name: "Talk" })).toContainText(/One.*Two/);
  });

  await test.step("a raised hand, an offer and its answer", async () => {
    await pressTwice(button(friend.page, "Raise hand"), {
      meanwhile: () => expect(button(friend.page, "Lower hand")).toBeHidden(),
    });
    await active.approach(friend);
    await active.composer.getByLabel("Add a promise").selectOption("Join their next Collaborate");
    await pressTwice(button(active.page, "Send offer"));
    await pressTwice(friend.offer.getByRole("button", { name: "Decline" }), {
      meanwhile: () => expect(friend.offer).toBeVisible(),
    });
  });

  await test.step("a move, and a vote on a phone", async () => {
    const { actor, voters, card } = await reachTableVote(players);
    await actor.pick(card);
    await pressTwice(actor.button("Play"));
    const [voter, typist] = voters;
    await voter.page.setViewportSize({ width: 360, height: 640 });
    await pressTwice(voter.button("Up"), {
      meanwhile: () => expect(voter.ask).not.toContainText("You voted"),
    });
    await expect(voter.ask).toContainText("You voted Up");

    const release = await holdActions(typist.page);
    await typist.press("d", "Down");
    await expect(typist.page.locator("[data-sending]")).toBeVisible();
    await expect(typist.button("Down")).toBeDisabled();
    expect(await release()).toBe(1);
  });

  await test.step("the instructor's button, menu and confirmation", async () => {
    await pressTwice(button(instructor, "Pause"), {
      meanwhile: () => expect(button(instructor, "Resume")).toBeHidden(),
    });
    await expect(instructor.getByText("1 of 1 paused")).toBeVisible();
    await pressTwice(button(instructor, "Resume"));
    await button(instructor, "Last round").click();
    await pressTwice(button(instructor, "Call the last round"), {
      shownOn: button(instructor, "Last round"),
    });
    const more = instructor.locator("summary", { hasText: "More" });
    await more.click();
    await pressTwice(button(instructor, "Timers off"), { shownOn: more });
    await more.click();
    await button(instructor, "Stop now…").click();
    await button(instructor, "Stop now").click();
  });

  await test.step("a link", async () => {
    await instructor.route(/\/lobby\?_rsc/, () => undefined);
    await instructor.getByRole("link", { name: "Lobby" }).click();
    await expect(instructor.getByRole("progressbar", { name: "Loading" })).toBeVisible();
  });

  await test.step("the survey", async () => {
    await button(first, "Take the survey").click();
    const survey = first.getByRole("dialog");
    for (const scale of [0, 1, 2])
      await survey.getByRole("radiogroup").nth(scale).getByRole("radio").first().press("Space");
    await pressTwice(survey.locator("button[type=submit]"));
    await expect(first.getByText("Your answers are in.")).toBeVisible();
  });
});
