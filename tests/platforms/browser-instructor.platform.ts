// An instructor's screens in Firefox and in WebKit. Their students are in Chromium.

import { Key } from "selenium-webdriver";
import { ACCOUNT } from "../e2e/support/class";
import { courseWeek } from "../e2e/support/week";
import { allText, readPdf } from "../exports/read-back";
import { ENGINE_NAMES, expect, test } from "./browsers/fixture";
import { LAPTOP, type Tab } from "./browsers/tab";

const STEPS = "[aria-label=Steps] a";

async function signIn(tab: Tab) {
  await tab.open("/sign-in");
  await tab.type("E-mail", ACCOUNT.email);
  await tab.type("Password", ACCOUNT.password + Key.ENTER);
  await tab.find("button", "New session");
}

for (const engineName of ENGINE_NAMES)
  test.describe(engineName, () => {
    test.use({ engineName });

    test("an instructor signs in, and runs the console and the debrief", async ({
      tab,
      classroom,
    }) => {
      test.slow();
      await signIn(tab);
      await tab.look("sessions");

      await test.step("the lobby", async () => {
        await tab.press("New session");
        await tab.find("[data-testid=join-code]");
        classroom.code = await tab.text("[data-testid=join-code]");
        await tab.press("Check or change the address");
        await tab.press("If a phone gets through");
        await tab.shows("Local Network");
        await tab.look("reach");
        await tab.escape();
      });
      const student = await classroom.join("Łucja");
      await tab.shows("Łucja");
      await tab.look("lobby");

      await test.step("a game is launched, watched, paused and stopped", async () => {
        await tab.press(/Tables/, STEPS);
        await tab.press("Options");
        await tab.look("tables");
        await tab.press("Launch Promotion");
        await student.getByLabel("Message").fill("Who wants to trade?");
        await student.keyboard.press("Enter");
        await tab.press(/^Table 1$/, "a");
        await tab.press("Talk");
        await tab.shows("Who wants to trade?");
        await tab.press("Show secrets");
        await tab.find("button", "Hide secrets");
        await tab.look("one-table");
        await tab.press(/Live/, STEPS);
        await tab.find("[aria-label=Feed]");
        await tab.press(/^Pause$/);
        await expect(student.getByRole("heading", { name: "Paused" })).toBeVisible();
        await tab.press("More", "summary");
        await tab.look("live");
        await tab.press("Stop now…");
        await tab.press("Stop now");
        await expect(student.getByText("The instructor stopped this game").first()).toBeVisible();
        await student.close();
      });

      await tab.open("/sessions");
      await tab.press("Try a sample class");
      await tab.find("button", "Table by table");
      const debrief = await tab.driver.getCurrentUrl();

      await test.step("a sample class's charts are drawn", async () => {
        await tab.find(".recharts-wrapper");
        await tab.look("debrief");
        await tab.press("Table by table");
        await tab.find(".recharts-line-curve");
        await tab.open(`${debrief}?table=1`);
        await tab.until(
          () =>
            (document.querySelector<SVGPathElement>(".recharts-line-curve")?.getBBox().width ?? 0) >
            100,
        );
        await tab.look("debrief-table");
        await tab.open(`${debrief}/replay?table=1`);
        await tab.shows("Turn");
        await tab.look("replay");
        await tab.open(debrief.replace(/debrief$/, "live"));
        await tab.look("wall");
      });

      await test.step("the slides download", async () => {
        await tab.open(debrief);
        await tab.press(/^Download$/, "summary");
        expect(allText(await tab.download("Slides for PowerPoint", ".pptx"))).toContain(
          "Promotion",
        );
        await tab.press(/^Download$/, "summary");
        expect((await readPdf(await tab.download("Slides as a PDF", ".pdf")))[0]).toContain(
          "Promotion",
        );
      });

      await test.step("a clicker turns the slides", async () => {
        await tab.press(/^Present$/);
        await tab.press("Start presenting");
        await tab.shows(/On the projector/i);
        await tab.look("present");
        await tab.open(debrief.replace("/sessions/", "/projector/").replace("/debrief", ""));
        const slide = () =>
          tab.driver.executeScript<string>(
            "return document.querySelector('main [role=img]')?.textContent ?? ''",
          );
        await expect.poll(slide).toContain("Promotion");
        for (const number of [2, 3, 4]) {
          const before = await slide();
          await tab.keys(Key.PAGE_DOWN);
          await expect.poll(slide).not.toBe(before);
          await tab.look(`slide-${number}`, [LAPTOP]);
        }
      });
    });

    test("a course, a lesson plan, the editors and a student's own page work", async ({
      tab,
      classroom,
    }) => {
      test.slow();
      const week = await courseWeek(classroom, ["Ada Example", "Bo Sample"]);
      await signIn(tab);

      await test.step("a course", async () => {
        for (const [page, sign] of Object.entries({
          "": "Week 1",
          students: "Bo Sample",
          term: "Bo Sample",
          marks: "What counts",
          links: "Not opened yet",
        })) {
          await tab.open(week.term.replace(/\/term$/, page && `/${page}`));
          await tab.shows(sign);
          await tab.look(`course-${page || "sessions"}`);
        }
        await tab.open(week.term.replace(/\/term$/, ""));
        await tab.press("Add sessions");
        await tab.look("course-add-sessions");
      });

      await test.step("a lesson plan with homework", async () => {
        await tab.open(`${week.session}/tables`);
        await tab.press("Plan the tables");
        await tab.press(/A negotiation case/, "label");
        await tab.press("Set homework");
        await tab.press("Open it to students");
        await tab.shows("0 of 2");
        await tab.look("lesson-plan");
        await tab.open(`${week.session}/reflections`);
        await tab.look("reflections");
      });

      await test.step("the editors save, and bots try a draft", async () => {
        await tab.open("/library");
        await tab.look("library");
        await tab.press("Copy The Job Offer");
        await tab.type("Title", ` in ${engineName}`);
        await tab.shows("Saved", "[data-testid=saving]");
        await tab.look("case-editor");
        await tab.press("Let bots play it");
        await tab.find("[role=status] > div");
        await tab.open("/library");
        await tab.shows(`in ${engineName}`);
        await tab.press("New deck");
        await tab.shows("Ready to play");
        await tab.look("deck-editor");
      });

      await test.step("a student's own page", async () => {
        await tab.open(week.linkOf("Ada Example"));
        await tab.find("a", /Homework:/);
        await tab.look("own-page");
        await tab.press(/Homework:/, "a");
        await tab.press("Open my brief");
        await tab.shows(/Your confidential brief/i);
        await tab.look("homework");
      });
    });
  });
