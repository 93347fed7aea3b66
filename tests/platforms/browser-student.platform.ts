// A student's class in Firefox and in WebKit, against bots. The instructor is in Chromium.

import { Key } from "selenium-webdriver";
import type { Classroom } from "../e2e/support/class";
import { readPdf } from "../exports/read-back";
import { ENGINE_NAMES, expect, test } from "./browsers/fixture";
import { PHONE, type Tab } from "./browsers/tab";

const NAME = "Łucja";
const ASKED = "[aria-label='What you are asked']";
const HAND = "[aria-label='Your hand'] button";
const MIDDLE = "[aria-label='The card in play']";
const RESULT = "[aria-label='The result']";

const STUCK_MS = 60_000;

/** Makes whatever move is asked, again and again, until the game has got as far as `done`. */
async function playUntil(tab: Tab, done: () => Promise<boolean>, move: () => Promise<unknown>) {
  let [question, since] = ["", Date.now()];
  while (!(await done())) {
    const now = await tab.text("#question");
    if (now !== question) [question, since] = [now, Date.now()];
    if (Date.now() - since > STUCK_MS) throw new Error(`The game is stuck at “${question}”`);
    await move();
    await tab.driver.sleep(300);
  }
}

const asks = (tab: Tab, words: RegExp) => async () => words.test(await tab.text(ASKED));
const has = (tab: Tab, selector: string) => async () => (await tab.all(selector)).length > 0;

async function talk(tab: Tab, { instructor }: Classroom, game: string) {
  const line = `Zażółć, a deal in ${game}?`;
  await tab.press("Talk");
  await tab.type("Message", line + Key.ENTER);
  await tab.shows(line, "[role=log]");
  await tab.look(`${game}-talk`, [PHONE]);
  await tab.press("Talk");
  await instructor.getByRole("link", { name: "Table 1", exact: true }).click();
  await instructor.getByRole("button", { name: "Talk" }).click();
  await expect(instructor.getByText(line)).toBeVisible();
}

async function playPromotion(tab: Tab, classroom: Classroom) {
  await classroom.launch({ options: { Timers: "Off" } });
  await tab.find(HAND);
  await talk(tab, classroom, "promotion");
  async function answer() {
    if (await asks(tab, /card to (discard|hand over)/)()) await tab.tryToPress("", HAND);
    if (await asks(tab, /Pick a seat/)()) await tab.tryToPress("Pick ", "button");
    await tab.tryToPress(
      /^(Up|Let it|Don’t join|Stay hidden|Give|Discard|Confirm|Decline)/,
      "button",
    );
  }
  await playUntil(tab, asks(tab, /^Your turn\. Pick/), answer);
  await tab.look("promotion-turn");

  const cards = () => tab.text("[aria-label='Your hand']");
  const held = await cards();
  await tab.reload();
  await tab.shows("Your turn. Pick", ASKED);
  expect(await cards()).toBe(held);

  await tab.press("Make a deal");
  await tab.find("[aria-label='Make an offer']");
  await tab.look("promotion-deal");
  await tab.press("Deals");

  // Everyone is dealt a Collaborate, but a bot may have taken it.
  const [card] = await tab.all(HAND, "Collaborate");
  for (const each of card ? [card] : await tab.all(HAND)) {
    await each.click();
    if (!(await asks(tab, /cannot be played/)())) break;
  }
  await playUntil(tab, asks(tab, /^Play /), () => tab.tryToPress("Pick ", "button"));
  await tab.look("promotion-picked");
  await tab.press(/^Play(Enter)?$/);
  await tab.shows(/You\s+played/, MIDDLE);
  await tab.look("promotion-played");
  await playUntil(tab, async () => !/You\s+played/.test(await tab.text(MIDDLE)), answer);
  await tab.press("History");
  await tab.shows(/(You|Łucja)\s+played/, "[data-table] aside");
  await tab.look("promotion-history");
}

async function playOfficeGossip(tab: Tab, classroom: Classroom) {
  await classroom.launch({ game: "Office Gossip", options: { Timers: "Off" } });
  await tab.shows("Read how the game works", ASKED);
  await talk(tab, classroom, "gossip");
  await tab.press("Show my role");
  await tab.shows(/You are (a manager|the gossip)/);
  await tab.look("gossip-role");
  await tab.press("I’m ready");

  await tab.shows("Your whisper", ASKED);
  await tab.reload();
  await tab.press("Show my cards");
  await tab.press("No Comment");
  await tab.look("gossip-whisper");
  await tab.press("Whisper it");
  await tab.shows("Who gets the pile?", ASKED);
  await tab.look("gossip-pile");
  await tab.press("Point at");
  await expect.poll(() => tab.text(ASKED)).not.toContain("Who gets the pile?");
  await tab.look("gossip-pointed");
}

async function playCookTheBooks(tab: Tab, classroom: Classroom) {
  const options = { Timers: "Off", "Seats at a table": "4" };
  await classroom.launch({ game: "Cook the Books", options });
  await playUntil(tab, asks(tab, /open your file/), () => tab.tryToPress("Join "));
  await talk(tab, classroom, "books");
  await tab.press("Open your file");
  await tab.shows("You win when");
  await tab.look("books-file");
  await tab.press("I know my job");

  await tab.shows("Pick a card for round 1", ASKED);
  await tab.reload();
  await tab.press(/Play Fair/, "[aria-label='Your cards'] button");
  await tab.look("books-card");
  await tab.press("Play face down");
  await playUntil(tab, has(tab, RESULT), async () => {
    if (await asks(tab, /Pick a card/)())
      await tab.tryToPress(/Cook the Books/, "[aria-label='Your cards'] button");
    if (await asks(tab, /Who should sit out/)())
      await tab.tryToPress("", ":is([data-standing], th) button");
    await tab.tryToPress(/^(Play face down|Seal my ballot)/);
  });
  await tab.shows(/You won|You lost|draw/i, RESULT);
  await tab.look("books-result");
}

async function playCase(tab: Tab, classroom: Classroom) {
  await classroom.launch({ game: "The Job Offer" });
  await tab.shows("Read your brief", ASKED);
  await tab.look("case-brief");
  await tab.press("Plan and questions");
  await tab.type("Your target", "60");
  await tab.type("Your walk-away point", "30");
  await tab.choose("What matters most", "Salary");
  await tab.press("Save my plan");
  await tab.shows("Saved.");
  await tab.look("case-plan", [PHONE]);
  // Each question can be tried until it is right.
  await playUntil(
    tab,
    async () => !(await asks(tab, /Read your brief/)()),
    () => tab.tryToPress("", "[aria-label=Prepare] fieldset:not(:has(svg)) button"),
  );

  await tab.press("Make an offer");
  await talk(tab, classroom, "case");
  await tab.choose("Salary", "€80,000");
  await tab.look("case-proposal");
  await tab.press("Propose");
  await tab.reload();
  await playUntil(tab, has(tab, RESULT), () => tab.tryToPress(/^Sign/, "button"));
  await tab.shows("A deal was made", RESULT);
  await tab.look("case-result");
}

async function join(tab: Tab, { code }: Classroom) {
  await tab.resize(PHONE);
  await tab.type("Code", code.toLowerCase() + Key.ENTER);
  await tab.type("Your name", NAME);
  await tab.press("Join");
  await tab.shows("You’re in");
}

async function stopGame({ instructor }: Classroom) {
  await instructor.getByText("More", { exact: true }).click();
  await instructor.getByRole("button", { name: "Stop now…" }).click();
  await instructor.getByRole("dialog").getByRole("button", { name: "Stop now" }).click();
  await instructor.goto(instructor.url().replace(/live.*/, "debrief/survey"));
}

async function answerSurvey(tab: Tab, classroom: Classroom) {
  const { instructor } = classroom;
  // Bots are not rated.
  await classroom.join("Ben");
  await classroom.launch();
  await stopGame(classroom);
  await tab.press("Take the survey");
  await tab.find("[role=radiogroup]");
  for (const point of await tab.all("[role=radiogroup] label", "4")) {
    // WebDriver does not scroll to what lies under the bar at the foot.
    await tab.driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", point);
    await point.click();
  }
  await tab.look("survey");
  await tab.press("Send answers");
  const progress = instructor.getByRole("region", { name: "Who has answered" });
  await expect(progress).toContainText("1 of 2");
}

async function readReport(tab: Tab, classroom: Classroom) {
  const { instructor } = classroom;
  await stopGame(classroom);
  await instructor.getByRole("button", { name: "Release to students" }).click();
  await instructor.getByRole("button", { name: "Release", exact: true }).click();
  await tab.follow("Your report");
  await tab.shows(NAME, "main h1");
  await tab.look("report");
  const [firstPage] = await readPdf(await tab.download("Keep as a PDF", ".pdf"));
  expect(firstPage).toContain(NAME);
}

const CLASSES = {
  "answers the survey": [answerSurvey],
  "plays Promotion, and reads their report": [playPromotion, readReport],
  "plays Office Gossip": [playOfficeGossip],
  "plays Cook the Books to its end": [playCookTheBooks],
  "negotiates a case to its end": [playCase],
};

for (const engineName of ENGINE_NAMES)
  test.describe(engineName, () => {
    test.use({ engineName });
    for (const [title, steps] of Object.entries(CLASSES))
      test(`a student ${title}`, async ({ tab, classroom }) => {
        test.slow();
        for (const step of [join, ...steps]) await step(tab, classroom);
      });
  });
