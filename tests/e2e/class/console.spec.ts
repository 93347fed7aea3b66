import type { Page } from "@playwright/test";
import { expect, test } from "../support/class";
import { Player, whoseTurn } from "../support/promotion-player";

const NAMES = ["Ana", "Ben", "Chen", "Dara"];

const talk = (page: Page) => page.getByRole("log", { name: "Talk" });

test("the instructor runs a table from the console, and the room sees no secret", async ({
  classroom,
}) => {
  const { instructor } = classroom;
  const projector = await instructor.context().newPage();
  await projector.goto(instructor.url().replace(/sessions\/(\w+).*/, "projector/$1"));
  const pages = await classroom.joinAll(NAMES);
  const [ana, ben, chen] = pages as [Page, Page, Page];
  const players = pages.map((page, index) => new Player(NAMES[index]!, page));
  const button = (name: string) => instructor.getByRole("button", { name, exact: true });

  await test.step("the projector shows the code and who is here, then who sits where", async () => {
    await expect(projector.getByText(classroom.code)).toBeVisible();
    await expect(projector.getByRole("listitem")).toHaveText(NAMES.toReversed());
    await classroom.launch({ options: { Timers: "Off" } });
    await expect(projector.getByRole("listitem")).toHaveText([/Table 1\s*Ana\s*Ben\s*Chen\s*Dara/]);
  });

  await test.step("a raised hand needs the instructor until they answer it", async () => {
    await ana.getByRole("button", { name: "Raise hand" }).click();
    await expect(instructor.getByRole("region", { name: "Needs you" })).toContainText(
      "Ana raised a hand",
    );
    await button("On my way").click();
    await expect(ana.getByRole("button", { name: "Raise hand" })).toBeVisible();
  });

  await test.step("a pause's message reaches the students and the projector", async () => {
    await instructor.getByText("More", { exact: true }).click();
    await button("Pause with a message…").click();
    await instructor.getByLabel("Message").fill("Eyes <front>, please");
    await instructor.keyboard.press("Enter");
    for (const page of [ana, projector])
      await expect(page.getByText("Eyes <front>, please", { exact: true })).toBeVisible();
    await button("Resume").click();
    await expect(ana.getByRole("heading", { name: "Paused" })).toBeHidden();
  });

  await test.step("private talk is read by its two sides, and by the console only on request", async () => {
    await ana.getByRole("combobox", { name: "To" }).selectOption({ label: "Only Ben" });
    await ana.getByLabel("Message").fill("just between us");
    await ana.keyboard.press("Enter");
    await expect(talk(ben)).toContainText("just between us");
    await chen.getByLabel("Message").fill("something rude");
    await chen.keyboard.press("Enter");

    await instructor.getByRole("link", { name: "Table 1", exact: true }).click();
    await button("Talk").click();
    for (const page of [chen, instructor]) {
      await expect(talk(page)).toContainText("something rude");
      await expect(page.getByText("just between us")).toBeHidden();
    }
    await button("Show secrets").click();
    await expect(instructor.getByText("just between us")).toBeVisible();
    await instructor.getByRole("button", { name: "Hide secrets" }).click();
    await expect(instructor.getByText("just between us")).toBeHidden();
  });

  await test.step("a message is removed, and its writer muted", async () => {
    await instructor
      .getByRole("log", { name: "Talk" })
      .getByRole("button", { name: "Remove message" })
      .click();
    await button("Remove").click();
    await expect(talk(ben)).not.toContainText("something rude");
    await button("Players").click();
    await instructor
      .getByRole("list", { name: "Players" })
      .getByRole("listitem", { name: "Chen" })
      .getByRole("button", { name: "Mute" })
      .click();
    await expect(chen.getByRole("button", { name: "Send", exact: true })).toBeDisabled();
  });

  await test.step("a stuck seat is answered for, the log says so, and the line is bookmarked", async () => {
    const { name } = await whoseTurn(players);
    await instructor
      .getByRole("list", { name: "Players" })
      .getByRole("listitem", { name })
      .getByRole("button", { name: "Answer for" })
      .click();
    await button("Answer for them").click();
    await button("History").click();
    const line = instructor
      .getByRole("log", { name: "History" })
      .getByRole("listitem")
      .filter({ hasText: "had a bot answer for" });
    await line.getByRole("button", { name: "Bookmark" }).click();
    await instructor.getByLabel("Note, if you want one").fill("Ask about this");
    await button("Save bookmark").click();
    await expect(line.getByRole("button", { name: "Edit bookmark" })).toBeVisible();
    await classroom.step("Live");
    await button("Bookmarks").click();
    await expect(instructor.getByRole("complementary", { name: "Feed" })).toContainText(
      "Ask about this",
    );
  });

  await test.step("the controls still work with the console open in seven tabs", async () => {
    const tabs = [instructor];
    while (tabs.length < 7) {
      tabs.push(await instructor.context().newPage());
      await tabs.at(-1)!.goto(instructor.url());
    }
    await button("Pause").click();
    for (const tab of tabs) await expect(tab.getByRole("button", { name: "Resume" })).toBeVisible();
    for (const tab of tabs.slice(1)) await tab.close();
  });

  await test.step("stopping asks first", async () => {
    await instructor.getByText("More", { exact: true }).click();
    await button("Stop now…").click();
    await expect(ana.getByRole("heading", { name: "Paused" })).toBeVisible();
    await button("Stop now").click();
    await expect(ana.getByText("The instructor stopped this game").first()).toBeVisible();
  });
});
