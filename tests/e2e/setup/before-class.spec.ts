import type { Locator, Page } from "@playwright/test";
import { parse } from "csv-parse/sync";
import { unzipSync } from "fflate";
import { jobOffer } from "@/lib/games/case/built-in/job-offer";
import { questionsFor } from "@/lib/games/case/questions";
import { expect, test } from "../support/class";
import { addSessions, importList, newCourse } from "../support/course";
import { download } from "../support/download";

const NAMES = ["Ada Example", "Bo Sample", "Cy Madeup", "Di Invented"];

const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name });
const tablesOn = (page: Page) => page.getByRole("list", { name: "Seating" }).getByRole("listitem");

test("a lesson is planned ahead, prepared at home, and mended on the day", async ({
  classroom,
}) => {
  const { instructor: page, app } = classroom;
  const course = await newCourse(page, app.url, "Planned ahead");
  await importList(page, ["Name", ...NAMES].join("\n"));
  await addSessions(page, course, { title: "Week 1", date: "2031-03-03" });
  await page.getByRole("link", { name: /Week 1/ }).click();
  await page.waitForURL("**/sessions/*/*");
  const session = page.url().replace(/\/\w+$/, "");
  await button(page, "Check or change the address").click();
  await page.getByLabel("A public address").fill("http://laptop.local");
  await button(page, "Use it").click();
  await expect(page.getByLabel("QR code for http://laptop.local").first()).toBeVisible();
  const other = await classroom.laptop(await page.context().storageState());
  const ada = await classroom.laptop();

  await test.step("two games are planned with nobody here, and another browser has them", async () => {
    for (const each of [other, page]) await each.goto(`${session}/tables`);
    await button(page, "Plan the tables from the class list").click();
    await page.getByRole("radio", { name: "A negotiation case" }).check();
    await page.getByLabel("Case", { exact: true }).selectOption({ label: jobOffer.title });
    await page.getByLabel("Starts at").fill("09:00");
    await button(page, "Add a game").click();
    await page.getByRole("radio", { name: /^Game 1/ }).check();
    // Ada and Bo get the same role, so they are at different tables.
    for (const name of NAMES.slice(0, 2)) {
      if ((await tablesOn(page).filter({ hasText: "Ada" }).innerText()).includes("Bo Sample"))
        for (const swapped of ["Bo Sample", "Cy Madeup"]) await button(page, swapped).click();
      await page.getByLabel(`Role of ${name}`).selectOption({ index: 1 });
    }
    await page.getByLabel(`Minutes for the briefing of ${jobOffer.title}`).fill("12");

    await expect(other.getByRole("list", { name: "The lesson’s games" })).toContainText(
      /09:12 Play.*Promotion/,
    );
    await expect(other.getByLabel("Role of Bo Sample")).toHaveValue("1");
    await other.goto(session.replace("/sessions/", "/sessions/print/"));
    await expect(other.getByText(`Ada Example · ${jobOffer.roles[1]!.title}`)).toBeVisible();
    await other.close();
  });

  await test.step("a laptop says that it is out of reach, and offers the briefs as PDFs", async () => {
    await button(page, "Set homework").click();
    await page.getByRole("dialog").getByText("cannot reach this computer from home").waitFor();
    const files = unzipSync((await download(button(page, "The briefs as PDFs"))).buffer);
    expect(Object.values(files).map((file) => Buffer.from(file).toString("latin1", 0, 4))).toEqual([
      "%PDF",
      "%PDF",
      "ï»¿n",
    ]);
    await button(page, "I sent none: free 4 roles").click();
    await button(page, "Open it by link anyway").click();
    await expect(page.getByRole("row", { name: /Ada Example Not yet/ })).toBeVisible();
  });

  await test.step("Ada's link opens her brief, and the instructor sees that she is ready", async () => {
    const file = await page.evaluate(
      async (url) => (await fetch(url)).text(),
      `${course}/links/file`,
    );
    const { Link } = parse<Record<string, string>>(file, { columns: true, bom: true })[0]!;
    await ada.goto(app.url + new URL(Link!).pathname);
    await ada.getByRole("link", { name: `Homework: ${jobOffer.title}` }).click();
    await button(ada, "Open my brief").click();
    await ada.getByLabel("Your target").fill("70");
    await ada.getByLabel("Your walk-away point").fill("40");
    await ada.getByLabel("What matters most to").selectOption({ index: 1 });
    await button(ada, "Save my plan").click();
    for (const { text, options, right } of questionsFor(jobOffer, 1))
      await ada
        .getByRole("group", { name: text })
        .getByRole("button", { name: options[right[0]!], exact: true })
        .click();

    await expect(ada.getByText("You are ready.")).toBeVisible();
    await expect(page.getByRole("row", { name: "Ada Example Yes Yes" })).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.getByLabel("Role of Ada Example")).toHaveCount(0);
  });

  await test.step("two are absent, so Bo takes the other role, and Ada has her plan", async () => {
    const code = await page.getByRole("banner").locator("strong").innerText();
    await ada.goto(`${app.url}/play/${code}`);
    await button(ada, "Join").click();
    const bo = await classroom.laptop();
    await bo.goto(`${app.url}/play/${code}`);
    await bo.getByLabel("Find your name").fill("Bo Sample");
    await bo.getByRole("radio", { name: "Bo Sample" }).check();
    await button(bo, "Join").click();
    await expect(bo.getByRole("heading", { name: /You’re in/ })).toBeVisible();
    // His name gave him a seat, and no brief.
    await bo.goto(session.replace("/sessions/", "/me/"));
    await expect(bo.getByText("Open the private link")).toBeVisible();
    await bo.goto(`${app.url}/play/${code}`);

    await expect(
      page.getByText(`In another role: Bo Sample (${jobOffer.roles[0]!.title}).`),
    ).toBeVisible();
    await expect(tablesOn(page)).toHaveCount(1);
    await button(page, `Launch ${jobOffer.title}`).click();
    await expect(
      ada.getByRole("heading", { name: `Your role: ${jobOffer.roles[1]!.title}` }).first(),
    ).toBeVisible();
    await expect(ada.getByLabel("Your target")).toHaveValue("70");
    await button(page, "The lesson plan").click();
    await expect(page.getByRole("row", { name: /Now/ })).toContainText(`09:12${jobOffer.title}`);
    await page.goto(`${session}/tables`);
    await expect(button(page, "Launch Promotion")).toBeEnabled();
  });
});
