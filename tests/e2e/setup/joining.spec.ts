// One class from the door to the debrief, with all that goes wrong on the way. Opening a browser
// is much of the cost, so four do for everyone: a device that falls free goes to the next comer.

import type { Page } from "@playwright/test";
import { expect, test } from "../support/class";
import { Player, whoseTurn } from "../support/promotion-player";

const PHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148 Safari/604.1";
const LIST = `Student,SIS Login ID
Points Possible,
"Sample, Alex",as1@example.edu
"Sample, Alex",as2@example.edu
"Fictive, Bea",bf@example.edu
"Madeup, Cy",cm@example.edu
"Nowhere, Di",dn@example.edu`;
const LATE = "<b>Late</b>";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const atTable = (page: Page) =>
  expect(page.getByRole("heading", { name: "Table 1 · Promotion" })).toBeVisible();

test("a class with a list, a namesake, a dead laptop, a leaver and a latecomer plays to the end", async ({
  classroom,
}) => {
  const { instructor, app, code } = classroom;
  const joinPage = `${app.url}/play/${code}`;
  const names = (list: string) =>
    instructor.getByRole("list", { name: list }).getByRole("listitem");
  const phone = await classroom.laptop();
  const devTools = await phone.context().newCDPSession(phone);
  await devTools.send("Emulation.setUserAgentOverride", { userAgent: PHONE });

  await test.step("the instructor can give another address, and a phone proves the right one", async () => {
    expect(await instructor.evaluate(() => window.isSecureContext)).toBe(false);
    await button(instructor, "Check or change the address").click();
    const check = instructor.getByRole("dialog");
    await check.getByLabel("A public address").fill("https://class.example.edu");
    await button(instructor, "Use it").click();
    await expect(
      check.getByLabel(`QR code for https://class.example.edu/play/${code}`),
    ).toBeVisible();
    await check.getByLabel("Automatic").click();
    await expect(check.getByLabel(`QR code for ${joinPage}`)).toBeVisible();
    await expect(check).toContainText("No phone has got through yet");

    await phone.goto(app.url);
    await phone.getByLabel("Code").fill("nope");
    await phone.keyboard.press("Enter");
    await expect(phone.getByText("No session has that code")).toBeVisible();
    await phone.getByLabel("Code").fill(` ${[...code.toLowerCase()].join(" ")}`);
    await phone.keyboard.press("Enter");
    await expect(check).toContainText("A phone got through");
    await expect(check.getByText("Local Network")).toBeHidden();
    await check.getByText("a Mac or Chrome does not").click();
    await expect(check.getByText("Local Network")).toBeVisible();
    await expect(check.getByText("Continue to site")).toBeVisible();
    await button(instructor, "Close").click();
  });

  await test.step("a class list is previewed, then added", async () => {
    const upload = (buffer: Buffer) =>
      instructor
        .getByLabel("Choose a file")
        .setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer });
    await button(instructor, "Add a class list").click();
    await upload(Buffer.from("%PDF-1.7"));
    await expect(instructor.getByText("neither plain text nor a workbook")).toBeVisible();
    await upload(Buffer.from(LIST));
    await expect(instructor.getByText("1 row left out: Points Possible")).toBeVisible();
    await button(instructor, "Add 5 students").click();
    await expect(names("Missing")).toHaveCount(5);
  });

  const players: Player[] = [];
  await test.step("students pick their names, and the instructor sees who is missing", async () => {
    for (const [name, choice] of [
      ["Alex Sample", "Alex Sample …s1@…"],
      ["Alex Sample (2)", "Alex Sample (2) …s2@…"],
      ["Bea Fictive", "Bea Fictive"],
      ["Cy Madeup", "Cy Madeup"],
    ] as const) {
      const page = players.length === 0 ? phone : await classroom.laptop();
      await page.goto(joinPage);
      await expect(button(page, "Join")).toBeEnabled();
      await page.getByLabel("Find your name").fill(name.slice(0, 6));
      await page.getByRole("radio", { name: choice, exact: true }).check();
      await button(page, "Join").click();
      await expect(page.getByRole("heading", { name: `You’re in, ${name}` })).toBeVisible();
      players.push(new Player(name, page));
    }
    await expect(names("Students")).toHaveText(players.map(({ name }) => name));
    await expect(names("Missing")).toHaveText(["Di Nowhere"]);
    await button(instructor, "Lock the door").click();
    await expect(instructor.getByText("The door is locked")).toBeVisible();
  });

  await classroom.launch({ options: { Timers: "Off" } });
  const live = instructor.url();
  const leaver = await whoseTurn(players);
  await leaver.passTurn();
  const stayers = players.filter((player) => player !== leaver);
  const unlucky = await whoseTurn(stayers);
  const hand = await unlucky.cards();
  // In a pause no bot moves, so the test knows what the debrief must say.
  await button(instructor, "Pause").click();
  await expect(button(instructor, "Resume")).toBeVisible();
  await classroom.step("Lobby");

  await test.step("someone removed by mistake is brought back to their seat", async () => {
    await names("Students").getByText(leaver.name, { exact: true }).click();
    await button(instructor, "Remove").click();
    await expect(leaver.page.getByText("You have been removed")).toBeVisible();
    const streaming = leaver.page.waitForResponse(
      (response) => response.request().resourceType() === "eventsource",
    );
    await names("Removed").getByText(leaver.name).click();
    await button(instructor, "Readmit").click();
    await atTable(leaver.page);
    await streaming;
  });

  await test.step("a leaver is soon away, and their seat goes to a bot and back", async () => {
    await leaver.page.goto("about:blank");
    await expect(names("Students").filter({ hasText: "away" })).toHaveText([
      `${leaver.name} · away`,
    ]);
    await instructor.goto(`${live}/1`);
    await button(instructor, "Players").click();
    const toBot = instructor
      .getByRole("listitem", { name: leaver.name, exact: true })
      .getByRole("button", { name: "Hand to a bot" });
    await toBot.click();
    await expect(toBot).toBeHidden();
    await leaver.page.goto(joinPage);
    await button(leaver.page, "Continue").click();
    await atTable(leaver.page);

    await leaver.page.goto("about:blank");
    await toBot.click();
    await expect(toBot).toBeHidden();
  });

  await test.step("a seat code moves a seat past the locked door, and signs the old laptop out", async () => {
    await unlucky.page.context().setOffline(true);
    await classroom.step("Lobby");
    await names("Students").getByText(unlucky.name, { exact: true }).click();

    const spare = new Player(unlucky.name, leaver.page);
    await spare.page.context().clearCookies();
    await spare.page.goto(joinPage);
    await expect(spare.page.getByText("has locked the door")).toBeVisible();
    await button(spare.page, "I was already in").click();
    await expect(spare.page.getByLabel("Seat code")).toHaveText(/^\w{6}$/);
    await instructor
      .getByLabel("Seat code")
      .fill(await spare.page.getByLabel("Seat code").innerText());
    await button(instructor, "Let in").click();
    await expect(
      spare.page.getByRole("banner").getByText(spare.name, { exact: true }),
    ).toBeVisible();
    stayers[stayers.indexOf(unlucky)] = spare;

    await button(instructor, "Unlock the door").click();
    await expect(instructor.getByText("The door is locked")).toBeHidden();
    await unlucky.page.context().setOffline(false);
    await expect(unlucky.page.getByText("This device has been signed out")).toBeVisible();
  });

  const latecomer = unlucky.page;
  await test.step("a latecomer is told what happens next, and is seated in one click", async () => {
    await classroom.step("Live");
    await button(latecomer, "I’m not on the list").click();
    await latecomer.getByLabel("Your name").fill(LATE);
    await button(latecomer, "Join").click();
    await expect(latecomer.getByText("A game is under way")).toBeVisible();
    const need = instructor.getByRole("listitem").filter({ hasText: `${LATE} has no seat` });
    await expect(need).toContainText(`${leaver.name} is away from table 1`);
    await need.getByRole("button", { name: "Give a seat" }).click();
    await button(instructor, "Give the seat").click();
    await button(latecomer, "Go to the table").click();
    await atTable(latecomer);
  });

  await test.step("the game ends, and the debrief knows who held the seat when", async () => {
    await button(instructor, "Resume").click();
    await button(instructor, "Last round").click();
    await button(instructor, "Call the last round").click();
    await expect(button(instructor, "Last round")).toBeDisabled();
    const moved = await whoseTurn(stayers);
    expect([moved.name, await moved.cards()]).toEqual([unlucky.name, hand]);
    for (let turn = 2; turn <= 4; turn++) await (await whoseTurn(stayers)).passTurn();
    await expect(latecomer.getByRole("region", { name: "The result" })).toBeVisible();

    await instructor.goto(live.replace("/live", "/debrief?table=1"));
    await expect(names("Seats that changed hands")).toHaveCount(1);
    await expect(names("Seats that changed hands")).toContainText(
      `${leaver.name}, then ${LATE} from turn 2.`,
    );
    const chart = instructor.getByRole("article", { name: "Power and Status over time" });
    const lines = chart.getByRole("toolbar").first();
    for (const name of [...stayers.map(({ name }) => name), `${leaver.name} / ${LATE}`]) {
      await expect(
        lines.getByRole("button", { name: `Follow ${name}`, exact: true }),
      ).toBeVisible();
    }
    // A name may be cut short, but not of the number that tells namesakes apart.
    const numbered = stayers.filter(({ name }) => name.endsWith("(2)"));
    const labels = chart.getByRole("application").first();
    await expect(labels.getByText(/^Alex.*\(2\)$/)).toHaveCount(numbered.length);
    await expect(chart).not.toContainText(/Di Nowhere|\(bot\)/);
  });

  await test.step("everyone lands at the next game's table, with nothing carried over", async () => {
    const [first, second] = stayers.map(({ page }) => page) as [Page, Page];
    await first.getByLabel("Message").fill("from the first game");
    await first.getByLabel("Message").press("Enter");
    await expect(second.getByRole("log", { name: "Talk" })).toContainText("from the first game");
    await second.getByLabel("Message").fill("half written");

    await classroom.launch();
    for (const page of [first, second, latecomer]) {
      await expect(page.getByRole("region", { name: "The result" })).toBeHidden();
      await atTable(page);
      await expect(page.getByText("from the first game")).toBeHidden();
      await expect(page.getByLabel("Message")).toHaveValue("");
    }
  });
});
