// One walk through every page and main dialog. Each game's own phases are in practice.spec.ts.

import { readdirSync } from "node:fs";
import path from "node:path";
import type { Page } from "@playwright/test";
import { expectAccessible, expectToReflow } from "./support/axe";
import { expect, test } from "./support/class";
import { courseWeek } from "./support/week";
import { addSessions, importList, newCourse, previewList } from "./support/course";

const ROUTES = readdirSync("app", { recursive: true, encoding: "utf8" })
  .filter((file) => path.basename(file) === "page.tsx")
  .map((file) => `/${file.split(path.sep).slice(0, -1).join("/")}`)
  // It only leads on to one of the steps.
  .filter((route) => route !== "/sessions/[id]");

const visited: string[] = [];
const wasVisited = (route: string) =>
  visited.some((address) => new RegExp(`^${route.replace(/\[\w+\]/g, "[^/]+")}$`).test(address));

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).first();
const press = (page: Page, name: string | RegExp) => button(page, name).click();
const unfold = (page: Page, name: string) =>
  page.locator("summary").filter({ hasText: name }).first().click();

/** `sign` is something that shows only once the screen is ready. */
async function check(page: Page, screen: string, sign: string | RegExp) {
  await expect(page.getByText(sign).filter({ visible: true }).first()).toBeVisible();
  const { pathname } = new URL(page.url());
  visited.push(pathname);
  await expectAccessible(page, screen);
  if (!pathname.startsWith("/projector")) await expectToReflow(page, screen);
}

async function visit(page: Page, address: string, sign: string | RegExp) {
  await page.goto(address);
  await check(page, new URL(address).pathname, sign);
}

/** Opens it by keyboard. When it closes, the focus must be back on the page. */
async function checkDialog(page: Page, opener: string | RegExp, inside?: () => Promise<unknown>) {
  await button(page, opener).press("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await inside?.();
  await expectAccessible(page, `The dialog of ${opener}`);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect.soft(page.locator(":focus"), `The focus after ${opener}`).toBeVisible();
}

test("axe finds nothing on any screen, in light or dark", async ({ classroom }) => {
  test.slow();
  const { instructor: page, app } = classroom;
  const session = page.url().replace(/\/lobby$/, "");
  const student = await classroom.laptop();
  const projector = await page.context().newPage();

  await test.step("accounts and sessions", async () => {
    await visit(student, `${app.url}/`, /code/i);
    await visit(student, `${app.url}/sign-in`, "Password");
    await visit(student, `${app.url}/nowhere`, /./);
    await visit(student, `${app.url}/setup/spent`, /./);

    await page.goto(`${app.url}/account`);
    await page.getByLabel("A colleague’s e-mail").fill("colleague@example.edu");
    await press(page, "Invite");
    await check(page, "The account", "Send this link");
    await visit(student, await page.getByLabel("Send this link").inputValue(), "Password");

    await visit(page, `${app.url}/sessions/gone`, /./);
    await page.goto(`${app.url}/sessions`);
    await unfold(page, "More for");
    await check(page, "The sessions", "Duplicate");
    for (const item of ["Duplicate", "Share", "Delete"]) {
      await checkDialog(page, new RegExp(`^${item}`));
      await unfold(page, "More for");
    }
  });

  await test.step("cases", async () => {
    await visit(page, `${app.url}/library`, "Built in");
    await press(page, "Copy The Roaster");
    await check(page, "The editor", "The bargaining zone runs");
    await checkDialog(page, "Paste from a spreadsheet");
    await checkDialog(page, "Preview each role");
    await visit(page, `${page.url()}/briefs`, "Briefs for");
    // The walk launches games by name, and other tests share this account.
    await page.goto(`${app.url}/library`);
    await unfold(page, "More for The Roaster (copy)");
    await press(page, "Delete");
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await expect(page.getByText("The Roaster (copy)")).toHaveCount(0);
    await press(page, "New deck");
    await check(page, "The deck editor", "Ready to play");
  });

  await test.step("a course", async () => {
    const course = await newCourse(page, app.url, "Accessible course");
    await importList(page, "Name,Student ID,Section\nAda Fable,0041,A\nBo Yarn,0042,B");
    await check(page, "A course's students", "2 students");
    await checkDialog(page, "Ada Fable");
    await previewList(page, "Name,Team\nAda Fable,Red");
    await check(page, "A later class list", "Same name only");
    await addSessions(page, course, { title: "Week 1", date: "2031-01-06" });
    await check(page, "A course's sessions", "1 session");
    await checkDialog(page, "Add sessions");
    await visit(page, `${app.url}/sessions`, "Open course");
  });

  await test.step("help", async () => {
    await page.goto(`${session}/tables`);
    const opened = page.context().waitForEvent("page");
    await page.getByRole("link", { name: "Help" }).click();
    const help = await opened;
    await check(help, "The help for a step", "Ways to seat");
    await help.getByRole("link", { name: "All help pages" }).click();
    await check(help, "The list of help pages", "Help for instructors");
    await help.getByRole("link", { name: "Running a class" }).click();
    await check(help, "A help page with a picture", "Before the day");
    await expect(help.getByAltText("The Live step")).not.toHaveJSProperty("naturalWidth", 0);
    await help.getByRole("link", { name: "check with a phone" }).click();
    await expect(help.getByRole("heading", { name: "The phone check" })).toBeInViewport();
    await visit(help, `${app.url}/help/host/hosting`, "On a server");
    await help.close();
  });

  await page.goto(`${app.url}/sessions`);
  await press(page, "Try a sample class");
  await page.waitForURL("**/debrief");
  const sampleClass = page.url();

  await test.step("pairing", async () => {
    const phone = await classroom.laptop();
    await visit(phone, `${app.url}/pair`, "Show a number");
    await press(phone, "Show a number");
    await check(phone, "A device’s number", "Type this on your laptop");
    await page.goto(`${session}/lobby`);
    await checkDialog(page, "Pair a device", async () => {
      const number = await phone.getByText(/^\d{3} \d{3}$/).innerText();
      await page.getByLabel("The number that your device shows").fill(number);
      await press(page, /^Pair$/);
      await expect(button(page, /^Unpair/)).toBeVisible();
    });
    await check(phone, "A paired device", "paired for today");
    await visit(phone, `${app.url}/sign-in`, "Back to the session");
  });

  await test.step("joining", async () => {
    await page.goto(`${session}/lobby`);
    await visit(student, `${app.url}/play/${classroom.code}`, "Your name");
    await classroom.join("Łucja", student);
    await check(student, "The waiting room", "You’re in");
    await press(student, "Practise while you wait");
    await check(student, "The choice of practice", "Promotion");
    await press(student, "Back to the waiting room");

    await checkDialog(page, "Check or change the address");
    await press(page, "Add a class list");
    await page.getByLabel("Or paste names").fill("Ana Example\nBen Example");
    await check(page, "A class list", "Choose a file");
    await press(page, "Preview");
    await check(page, "A class list’s preview", /^(Add|Use|Import|Save) /);
    await page.getByRole("dialog").getByRole("button").last().click();
    await check(page, "The lobby", "Missing");
    await checkDialog(page, "Łucja");
    await visit(projector, session.replace("/sessions/", "/projector/"), "Łucja");
    await projector.keyboard.press("ArrowRight");
    await check(projector, "The rules briefing", "Promotion: how to play");

    const classmate = await classroom.laptop();
    await visit(classmate, `${app.url}/play/${classroom.code}`, "Find your name");
    await classmate.getByLabel("Find your name").fill("Ana");
    await classmate.getByLabel("Ana Example").check();
    await press(classmate, "Join");
    await expect(classmate.getByText("You’re in")).toBeVisible();
  });

  await test.step("seating", async () => {
    await page.goto(`${session}/tables`);
    await unfold(page, "Options");
    await unfold(page, "Advanced");
    await press(page, "Ready check");
    await check(page, "The tables", "End the check");
    await check(student, "The ready check", "Ready to play?");
    await press(page, "End the check");
    await checkDialog(page, "Keep apart");
    await checkDialog(page, "Zoom rooms");
  });

  await test.step("playing", async () => {
    for (const game of ["Cook the Books", "Office Gossip", "Promotion"]) {
      await classroom.launch({ game });
      await check(page, `The wall of ${game}`, "Table 1");
    }
    await check(projector, "The projector in a game", "Table 1");
    await press(student, "Raise hand");
    await press(student, "Deals");
    await press(student, "Propose an alliance");
    await check(student, "Deals", "Show cards…");
    // After a click, Enter belongs to the game until someone tabs.
    await student.keyboard.press("Tab");
    await checkDialog(student, "Show cards…");
    await checkDialog(student, "Help");

    await page.goto(`${session}/live/1`);
    await press(page, "Show secrets");
    await check(page, "One table", "Hide secrets");
    await press(page, "Players");
    await unfold(page, "More");
    await check(page, "One table’s players", "Stop now…");
    await checkDialog(page, "Pause with a message…");
    await press(page, /^Pause$/);
    await check(student, "A pause", "Every timer is stopped.");
    await unfold(page, "More");
    await press(page, "Stop now…");
    await page.getByRole("dialog").getByRole("button", { name: "Stop now" }).click();
    await checkDialog(student, "Take the survey");
  });

  await test.step("the survey and the reports", async () => {
    await page.goto(`${session}/debrief/survey`);
    await press(page, "Release to students");
    await page.getByRole("button", { name: "Release", exact: true }).click();
    await press(page, "Add a question");
    await press(page, "Ask for consent…");
    await unfold(page, "Preview a student’s report");
    await check(page, "The survey", "Released");
    await page.getByRole("link", { name: "Łucja" }).click();
    await page.waitForURL("**/survey/report?*");
    await check(page, "A report’s preview", "Łucja");
    await visit(student, `${app.url}/play/${classroom.code}/reports`, "Keep as a PDF");
    await visit(student, await student.getByLabel("Private link").inputValue(), "Keep as a PDF");
    await page.goto(`${session}/debrief/survey`);
    await press(page, "Withdraw");
    await expect(button(page, "Release to students")).toBeVisible();
    await visit(student, `${app.url}/play/${classroom.code}/reports`, "No report for you yet");
    await visit(page, `${session}/debrief/compare`, /Compare/);
  });

  await test.step("the debrief of a sample class", async () => {
    await page.goto(sampleClass);
    const debrief = page.url();
    await press(page, "Table by table");
    await page
      .locator(".recharts-line-curve")
      .first()
      .waitFor({ state: "attached", timeout: 60_000 });
    await unfold(page, "Download");
    await check(page, "The class’s debrief", "Slides as a PDF");
    await page.goto(`${debrief}?table=1`);
    await page.locator(".recharts-wrapper").first().waitFor();
    await check(page, "A table’s debrief", "Replay");
    await visit(page, `${debrief}/replay?table=1`, /Turn/);
    await page.goto(`${debrief}/present`);
    await press(page, "Start presenting");
    await check(page, "Presenting", "On the projector");
    await projector.goto(debrief.replace("/sessions/", "/projector/").replace("/debrief", ""));
    await projector.getByRole("img").first().waitFor();
    await expectAccessible(projector, "A slide");
  });

  await test.step("a lesson plan and its homework", async () => {
    const week = await courseWeek(classroom, ["Ada Example", "Bo Sample"]);
    const ada = await classroom.laptop();
    await page.goto(`${week.session}/tables`);
    await press(page, "Plan the tables");
    await page.getByRole("radio", { name: "A negotiation case" }).check();
    await checkDialog(page, "Set homework", () => press(page, "Open it to students"));
    await check(page, "A lesson plan", "0 of 2 have done it");
    await checkDialog(page, "The lesson plan");
    await visit(page, `${app.url}/sessions/print/${week.id}`, "Find your table");
    await ada.goto(week.linkOf("Ada Example"));
    await ada.getByRole("link", { name: "Homework:" }).click();
    await press(ada, "Open my brief");
    await check(ada, "A brief at home", "Your confidential brief");
    await ada.getByRole("link", { name: "Practise on a short case" }).click();
    await check(ada, "A practice at home", "Leave practice");
  });

  await test.step("reflections and the term", async () => {
    const week = await courseWeek(classroom, ["Ada Example"]);
    const ada = await classroom.laptop();
    await ada.goto(`${app.url}/play/${classroom.code}`);
    await ada.getByLabel("Find your name").fill("Ada");
    await ada.getByLabel("Ada Example").check();
    await press(ada, "Join");
    await expect(ada.getByText("You’re in")).toBeVisible();
    await classroom.launch();
    await week.stop();
    await week.act("releaseReports", { activity: 1, released: true });
    await visit(page, `${week.session}/reflections`, "Marked out of");
    await page.getByLabel("In class, now").check();
    await press(page, "Set the reflection");
    await check(page, "A reflection’s progress", "Read and mark");

    await ada.goto(`${app.url}/play/${classroom.code}/reflection`);
    await press(ada, "Continue");
    await ada.getByLabel("Your reflection").fill("I opened too low.");
    await press(ada, "Hand in");
    await check(ada, "A reflection in class", "You can still change it.");
    await visit(page, `${week.session}/reflections/read`, "I opened too low.");
    await visit(page, week.term, "To mark");
    await visit(page, week.term.replace(/term$/, "marks"), "still to mark");
    await checkDialog(page, "What counts");
    await visit(page, week.term.replace(/term$/, "links"), "Not opened yet");
    await visit(ada, week.linkOf("Ada Example"), "Your path");
    await visit(ada, `${app.url}/me/${week.id}`, "You can still change it.");
    await ada.getByRole("link", { name: "Your report" }).click();
    await check(ada, "A report by private link", "Keep as a PDF");
  });

  expect(ROUTES.filter((route) => !wasVisited(route))).toEqual([]);
});
