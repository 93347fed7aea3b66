// What a browser must not do, or go on showing, when nobody meant it to.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/class";
import { allBut, Player, reachTableVote, whoseTurn } from "../support/promotion-player";

const NAMES = ["Christopher Adams", "Christopher Brown", "Amara", "Bruno"];

/** A key as another layout, or an input method, reports it. */
const pressAs = (page: Page, init: KeyboardEventInit) =>
  page.locator(":focus").dispatchEvent("keydown", init);

test("Promotion takes only the moves that were meant", async ({ classroom }) => {
  const pages = await classroom.joinAll(NAMES);
  const players = pages.map((page, index) => new Player(NAMES[index]!, page));
  await classroom.launch({ options: { Timers: "Off" } });
  const active = await whoseTurn(players);
  const [other] = allBut(players, active);

  await test.step("an AZERTY digit picks, and an input method's Esc leaves the focus in Talk", async () => {
    await pressAs(active.page, { key: "é", code: "Digit2" });
    await expect(active.hand.nth(1)).toHaveAttribute("aria-pressed", "true");
    const message = active.page.getByLabel("Message", { exact: true });
    await message.click();
    await pressAs(active.page, { key: "Escape", code: "Escape", isComposing: true });
    await expect(message).toBeFocused();
    await active.button("Back").click();
  });

  await test.step("an offer that has just replaced another cannot be accepted yet", async () => {
    const offer = async (card: string) => {
      await active.choose("To", other.name);
      await active.choose("You give", card);
      await active.composer.getByRole("button", { name: /^(Send|Give|Offer|Replace)/ }).click();
    };
    const cards = await active.cards();
    await active.openTab("Deals");
    await offer(cards[0]!);
    const accept = other.offer.getByText("Accept");
    await expect(accept).toBeEnabled();
    const pressed = await accept.evaluateHandle((old) => ({
      // It presses in the very moment that the new button appears.
      done: new Promise<boolean>((resolve) => {
        const panel = old.closest("aside")!;
        new MutationObserver(() => {
          const fresh = [...panel.querySelectorAll("button")].find(
            (button) => button !== old && button.textContent === "Accept",
          );
          if (fresh) resolve(!fresh.matches(":disabled"));
        }).observe(panel, { childList: true, subtree: true });
      }),
    }));
    await offer(cards.at(-1)!);
    expect(await pressed.evaluate(({ done }) => done)).toBe(false);
    await other.offer.getByRole("button", { name: "Decline" }).click();
  });

  await test.step("prose casts no vote, and one key of a Russian keyboard does", async () => {
    const { voters, openVote } = await reachTableVote(players);
    await openVote();
    const [voter] = voters;
    await voter.button("Down").click({ trial: true });
    await voter.page.keyboard.type("do it\n");
    await expect(voter.page.getByText("click the message box first")).toBeVisible();
    await voter.page.keyboard.press("Escape");
    await pressAs(voter.page, { key: "г", code: "KeyU" });
    await expect(voter.ask).toContainText("You voted Up");
  });
});

test("secrets go from a console that has lost its network", async ({ classroom }) => {
  const { instructor } = classroom;
  await classroom.joinAll(NAMES.slice(0, 2));
  await instructor.clock.install();
  await classroom.launch({ game: "Cook the Books", options: { Timers: "Off" } });
  // With two seats, one deal in three has no auditor.
  const auditors = instructor.getByText(/drew the only auditor’s card|There was no auditor/);
  for (const end of [
    () => instructor.getByRole("button", { name: "Hide secrets" }).click(),
    () => instructor.clock.fastForward(30_000),
  ]) {
    await instructor.context().setOffline(false);
    await instructor.getByRole("button", { name: "Show secrets" }).click();
    await expect(auditors).toBeVisible();
    await instructor.context().setOffline(true);
    await end();
    await expect(auditors).toBeHidden();
    await expect(instructor.getByRole("listitem", { name: "Table 1" })).toBeVisible();
  }
});

test("a file closes with an answer and stays for a pick, and no card is refused in sight", async ({
  classroom,
}) => {
  const pages = await classroom.joinAll(NAMES.slice(0, 2));
  await Promise.all(pages.map((page) => page.clock.install()));
  const options = { Timers: "Off", "An accountant’s Audit": "Counts as Play Fair" };
  await classroom.launch({ game: "Cook the Books", options });
  const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();
  const job = (page: Page) => page.getByRole("region", { name: "Your file" }).getByRole("heading");

  let accountant = pages[0]!;
  for (const page of pages) {
    await press(page, "Open your file");
    if ((await job(page).innerText()).startsWith("Accountant")) accountant = page;
    await press(page, "I know my job");
    await expect(job(page)).toHaveCount(0, { timeout: 5000 });
  }

  await expect(accountant.getByRole("button", { name: /Catches a Cook/ })).toBeEnabled();
  await press(accountant, "Open your file");
  await accountant.clock.fastForward(9000);
  for (const page of pages) await press(page, /Catches a Cook/);
  await accountant.clock.fastForward(9000);
  await expect(job(accountant)).toBeVisible();
  for (const page of pages)
    await expect(page.locator("#question")).toContainText("If your file rules it out");
  await press(accountant, "Play face down");
  await press(accountant, "Open your file");
  await expect(accountant.getByText("Your face-down card is Play Fair")).toBeVisible();
});
