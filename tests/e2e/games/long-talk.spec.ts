import type { Locator } from "@playwright/test";
import { range } from "es-toolkit";
import type { JournalItem } from "@/lib/tables/journal";
import { findGame } from "../../support/games";
import { expect, test } from "../support/class";
import { momentsOf, show, takeOverStream, tell } from "../support/moments";

const scrollTo = (list: Locator, top: number) =>
  list.evaluate((list, top) => list.scrollTo({ top }), top);

test("long talk and history draw only as far back as the reader goes", async ({ classroom }) => {
  const page = await classroom.laptop();
  await takeOverStream(page);
  await classroom.join("Amara", page);
  const search = { seats: 4, options: {}, games: 1, nameOf: () => "any", firsts: true };
  const moment = momentsOf(findGame("promotion")!, search).get("any, at first")!;
  const seat = (moment.scene.seat % 4) + 1;
  const message = (number: number): JournalItem => ({
    ...{ kind: "message", id: `${number}`, at: 0, lineup: 0, seat },
    ...{ channel: { type: "table" }, text: `Message ${number}.` },
  });
  const line = (number: number): JournalItem => ({
    ...{ kind: "line", at: 0, lineup: 0 },
    ...{ topic: "detail", text: `Line ${number}.` },
  });
  async function say(numbers: number[]) {
    await tell(page, moment, numbers.map(message));
    moment.journal.push(...numbers.map(message));
  }
  moment.journal = range(1, 301).flatMap((number) => [message(number), line(number)]);
  await show(page, moment);
  const talk = page.getByRole("log", { name: "Talk" });
  const said = (number: number) => talk.getByText(`Message ${number}.`);
  const drawn = talk.getByText(/^Message/);

  await test.step("a new message is seen and read out, and the list grows no longer", async () => {
    await say([301]);
    await expect(said(301)).toBeInViewport();
    await expect(page.getByRole("region", { name: "Announcements" })).toContainText("Message 301.");
    await expect(drawn).toHaveCount(50);
  });

  await test.step("a reader who has scrolled back keeps their place", async () => {
    await said(270).scrollIntoViewIfNeeded();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const place = await said(270).boundingBox();
    await say(range(302, 362));
    await expect(said(361)).toBeAttached();
    expect((await said(270).boundingBox())!.y).toBeCloseTo(place!.y, -1);
  });

  await test.step("they are told what is new, and a click or their own message takes them to it", async () => {
    await talk.getByRole("button", { name: "60 new" }).click();
    await expect(said(361)).toBeInViewport();
    await scrollTo(talk, -600);
    await expect(said(361)).not.toBeInViewport();
    await page.getByLabel("Message").fill("Hello");
    await page.keyboard.press("Enter");
    await expect(said(361)).toBeInViewport();
  });

  await test.step("scrolling reaches the first message, and the list is short again at its foot", async () => {
    await expect(async () => {
      await scrollTo(talk, -1e6);
      await expect(said(1)).toBeInViewport({ timeout: 200 });
    }).toPass({ intervals: [0] });
    await expect(drawn).toHaveCount(361);
    await scrollTo(talk, 0);
    await expect(drawn).toHaveCount(50);
    await expect(said(361)).toBeInViewport();
  });

  await test.step("unread talk is counted whole, and history opens further without scrolling", async () => {
    await page.getByRole("button", { name: "History" }).click();
    await say(range(362, 432));
    await expect(page.getByRole("button", { name: "Talk 70" })).toBeVisible();
    const history = page.getByRole("log", { name: "History" });
    await expect(history.getByText(/^Line/)).toHaveCount(50);
    await history.getByRole("button", { name: "Show earlier" }).dispatchEvent("click");
    await expect(history.getByText(/^Line/)).toHaveCount(100);
    await expect(history.getByText("Line 300.")).toBeInViewport();
  });
});
