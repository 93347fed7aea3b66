// A practice has the very screens of a real table, and is dealt the same each time. So it is also
// where each game is played to its end by keyboard, listened to, translated and checked by axe.

import type { Locator, Page } from "@playwright/test";
import { phraseToText } from "@/lib/engine/phrase";
import { LEARNER } from "@/lib/engine/optional/practice";
import { jazzNight } from "@/lib/games/case/practice/jazz-night";
import { questionsFor } from "@/lib/games/case/questions";
import { CARD_TITLES } from "@/lib/games/cook-the-books/wording";
import { cardName } from "@/lib/games/office-gossip/cards";
import type { Card } from "@/lib/games/promotion/deck";
import { seatName } from "@/lib/tables/seats/names";
import { asCoached, practise } from "../../practice/learner";
import { expectAccessible, expectToReflow } from "../support/axe";
import { expect, test } from "../support/class";
import { listenTo, tabAndEnter } from "../support/keyboard";
import { expectOneScreen, PHONE } from "../support/phone";
import { translate } from "../support/translator";
import { GAMES_WITH_PRACTICE } from "../../support/games";
import { CARDS } from "../../games/promotion/standard";

type Buttons = (string | RegExp)[];

/** The buttons that make each of the coach's suggestions, by the type of the choice. */
const BUTTONS: Record<
  string,
  Record<string, (choice: never, nameOf: (seat: number) => string) => Buttons>
> = {
  promotion: {
    play: ({ card, partner, target }, nameOf) => [
      CARDS[card as Card].title,
      ...[partner, target].filter(Boolean).map((seat) => `Pick ${nameOf(seat)}`),
      "Play",
    ],
    pick: ({ seat }, nameOf) => [`Pick ${nameOf(seat)}`, "Confirm"],
    pass: () => [/^(Let it stand|Let it go|Decline|Don’t join)$/],
    vote: ({ vote }) => [vote === "up" ? "Up" : "Down"],
    accept: () => ["Accept"],
    join: ({ cards }: { cards: never[] }) => [
      ...cards.map((card: Card) => CARDS[card].title),
      /^Join with/,
    ],
    challenge: () => ["Challenge"],
  },
  "office-gossip": {
    ready: () => ["Show my role", "I’m ready"],
    whisper: ({ card }) => ["Show my cards", cardName(card), "Whisper it"],
    point: ({ at }, nameOf) => [
      new RegExp(at === LEARNER ? "^Volunteer" : `^Point at ${nameOf(at)}`),
    ],
  },
  "cook-the-books": {
    ready: () => ["Open your file", "I know my job"],
    play: ({ card }) => [new RegExp(`^${CARD_TITLES[card]}`), "Play face down"],
    vote: ({ target }, nameOf) => [new RegExp(`^${nameOf(target)}`), "Seal my ballot"],
  },
};

const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true }).first();

/** Without the spaces that hold a seat's marker to its name. */
const plain = (text: string) => text.replaceAll("\u202f", "").trim();

/** The pauses between the bots' moves are there for a reader, and the test needs none. */
function hurry(page: Page) {
  return page.evaluate(() => {
    const wait = window.setTimeout;
    Object.assign(window, {
      setTimeout: (run: () => void, ms = 0) => wait(run, ms <= 5000 ? 0 : ms),
    });
  });
}

for (const game of GAMES_WITH_PRACTICE) {
  const { id, title } = game.about;

  test(`${title} is learnt by keyboard and by ear, on a translated page`, async ({ classroom }) => {
    const { table, lessons, dealt } = practise(game, asCoached);
    const nameOf = (seat: number) => seatName(table, seat, () => "you");
    const said = (phrase: string) =>
      phraseToText(phrase, nameOf)
        .replaceAll("you’s", "your")
        .replace(/(?<=^|[.?!] )you/g, "You");

    const page = await classroom.join("Łucja");
    await hurry(page);
    await translate(page);
    const heard = await listenTo(page);
    const hears = (text: string) =>
      expect.poll(async () => (await heard()).map(plain)).toContain(plain(text));
    await tabAndEnter(button(page, "Practise while you wait"));
    await tabAndEnter(button(page, title));

    const board = page.getByRole("main").or(page.getByRole("region", { name: "An offer for you" }));
    const coach = page.getByRole("region", { name: "Your coach" }).getByRole("paragraph");
    const question = page.locator("#question");
    const checked = new Set<string>();
    async function check(moment: string) {
      await expectAccessible(page, `${title}: ${moment}`);
      await expectToReflow(page, `${title}: ${moment}`);
      const laptop = page.viewportSize()!;
      await page.setViewportSize(PHONE);
      await expectOneScreen(page, `${title}: ${moment}, with the coach`);
      await page.setViewportSize(laptop);
      // An offer moves back to the side panel, and its buttons are made anew.
      await expect(page.getByRole("group", { name: "The middle of the table" })).toHaveCount(0);
    }
    for (const { text, kind, choice } of lessons) {
      await expect.poll(async () => plain(await coach.innerText())).toBe(said(text));
      await hears(said(text));
      await hears((await question.textContent())!);

      const buttons = BUTTONS[id]![choice.type]!(choice as never, nameOf);
      for (const name of buttons.slice(0, -1)) await tabAndEnter(button(board, name));
      if (!checked.has(kind)) await check(kind);
      checked.add(kind);
      await Promise.all([
        page.waitForResponse((response) => response.request().method() === "POST"),
        tabAndEnter(button(board, buttons.at(-1)!)),
      ]);
    }

    await expect(question).toContainText("The practice is over.");
    const lines = table.journal.of(LEARNER).flatMap((item) => (item.kind === "line" ? item : []));
    for (const { text } of lines.slice(dealt)) await hears(said(text));
    expect(await coach.locator("font").count()).toBeGreaterThan(0);
    await check("the ending");

    await tabAndEnter(button(page, "Rules"));
    await expectAccessible(page, `${title}: the rules`);
    await page.keyboard.press("Escape");
    await expect(button(page, "Rules")).toBeFocused();

    await tabAndEnter(button(page, "Back to the waiting room"));
    await expect(button(page, "Practise while you wait")).toBeFocused();
  });
}

test("a launch takes a student from practice to a real table, translated or not", async ({
  classroom,
}) => {
  const page = await classroom.join("Łucja");
  await Promise.all([translate(page), translate(classroom.instructor)]);
  await button(page, "Practise while you wait").click();
  await button(page, "Promotion").click();
  await expect(page).toHaveTitle(/Practice · Promotion/);

  await classroom.launch({ game: "Cook the Books" });
  await expect(page).toHaveTitle(/Table 1 · Cook the Books/);
  await expect(page.getByRole("region", { name: "Your coach" })).toBeHidden();
  await button(page, "Raise hand").click();
  await expect(button(page, "Lower hand")).toHaveText("Lower hand");
});

test("a case is practised on a phone, and revealed at its end", async ({ classroom }) => {
  const page = await classroom.join("Łucja");
  await page.setViewportSize(PHONE);
  await hurry(page);
  const coach = page.getByRole("region", { name: "Your coach" });
  await button(page, "Practise while you wait").click();
  await button(page, "Soft").click();
  await button(page, "Plan and questions").click();
  await page.getByLabel("Your target").fill("70");
  await page.getByLabel("Your walk-away point").fill("35");
  await page.getByLabel("What matters most").selectOption({ label: "Sound system" });
  await button(page, "Save my plan").click();
  await expect(coach).toContainText("answer the questions");
  await expect(button(page, "Deals")).toHaveCount(0);
  for (const { text, options, right } of questionsFor(jazzNight, 0))
    await button(page.getByRole("group", { name: text }), options[right[0]!]!).click();
  await expect(coach).toContainText("Their offer is worth");
  await expectOneScreen(page, "An offer, with the coach");
  await expectAccessible(page, "A case on a phone");
  await expect(page.getByText("Your van has broken down")).toHaveCount(0);
  await button(page, "Walk away…").click();
  await button(page.getByRole("dialog"), "Walk away").click();
  await expect(coach).toContainText("No deal, though there was room for one.");
  await expect(page.getByText("Your van has broken down")).toBeVisible();
});
