import type { Locator, Page } from "@playwright/test";
import { storeClasses } from "../../analysis/stored-class";
import { readDeck } from "../../exports/read-back";
import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/class";
import { savedBy } from "../support/download";

const PHONE = { width: 360, height: 640 };
/** An Exif segment that says to turn the picture a quarter, as a phone held upright writes. */
const TURNED = "ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";

/** 12 megapixels, stored on its side. */
async function phonePhoto(page: Page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const pen = canvas.getContext("2d")!;
    for (let x = 0; x < 4000; x += 8) {
      pen.fillStyle = `hsl(${x / 16} 60% ${x % 16 ? 40 : 60}%)`;
      pen.fillRect(x, 0, 8, 3000);
    }
    return canvas.toDataURL("image/jpeg", 1);
  });
  const plain = Buffer.from(url.split(",")[1]!, "base64");
  const buffer = Buffer.concat([
    plain.subarray(0, 2),
    Buffer.from(TURNED, "hex"),
    plain.subarray(2),
  ]);
  return { name: "IMG_0001.JPG", mimeType: "image/jpeg", buffer };
}

test("the room guesses, and the instructor makes the lesson their own", async ({ classroom }) => {
  const { app, instructor: page } = classroom;
  const games = [{ game: "promotion", ended: 3, options: [{ goal: 4 }] }];
  const { id, code, tokens } = (
    await storeClasses(app, [{ title: "Monday", seats: 5, games }])
  )[0]!;
  const button = (on: Page | Locator, name: string | RegExp) => on.getByRole("button", { name });
  const rows = page.getByRole("list", { name: "The lesson" }).getByRole("listitem");
  const projector = await page.context().newPage();
  const slide = projector.getByRole("main").getByRole("img").first();
  await page.goto(`${app.url}/sessions/${id}/debrief/present`);
  await button(page, "Start presenting").click();
  await projector.goto(`${app.url}/projector/${id}`);

  await test.step("two phones guess, over a survey and in the waiting room", async () => {
    const [player, late] = [await classroom.laptop(), await classroom.laptop()];
    for (const phone of [player, late]) await phone.setViewportSize(PHONE);
    const url = `${app.url}/play/${code}`;
    await player.context().addCookies([{ name: "participant", value: tokens[0]!, url }]);
    await player.goto(url);
    await button(player, "Continue").click();
    await button(player, "Take the survey").click();
    classroom.code = code;
    await classroom.join("Latecomer", late);

    await rows.nth(2).getByRole("button").first().click();
    const option = (phone: Page, index: number) =>
      phone.locator("dialog [aria-pressed]:has(.font-display)").nth(index);
    await option(player, 0).click();
    await expect(page.getByText("1 of 2 have answered")).toBeVisible();
    await option(late, 0).click();
    await option(late, 1).click();
    await expect(option(late, 1)).toHaveAttribute("aria-pressed", "true");
    await late.reload();
    await expect(option(late, 1)).toHaveAttribute("aria-pressed", "true");
    await expectAccessible(late, "A guess");
    await expect(slide).toContainText("2 answers");

    await projector.keyboard.press("PageDown");
    await expect(slide).toContainText("You guessed");
    await expect(late.getByRole("dialog")).toBeHidden();
    await expect(player.getByRole("dialog")).toContainText("A short survey");
  });

  await test.step("a click and a key move the focus", async () => {
    await button(rows.filter({ hasText: /^Table \d/ }).first(), /^Table/).click();
    const names = page.getByRole("group", { name: "Follow a player" }).locator("[aria-pressed]");
    await names.nth(1).click();
    await expect(names.nth(1)).toHaveAttribute("aria-pressed", "true");
    const here = page.getByRole("region", { name: "This slide" }).getByRole("img");
    const second = await here.innerHTML();
    await expect.poll(() => slide.innerHTML()).toBe(second);
    await projector.keyboard.press("f");
    await expect(names.nth(2)).toHaveAttribute("aria-pressed", "true");
    await expect.poll(() => slide.innerHTML()).not.toBe(second);
  });

  await test.step("an own slide takes a phone's photo, upright", async () => {
    await button(page, "Add a slide").click();
    await page.getByLabel("Title").fill("Our <b>reading</b>");
    await page.getByLabel("Text").fill("Who had power here?\nWho had respect?");
    const picture = page.getByLabel("Picture");
    const buffer = Buffer.from("not a picture");
    await picture.setInputFiles({ name: "a.heic", mimeType: "image/heic", buffer });
    await expect(page.getByText("“a.heic” is not a PNG or a JPEG.")).toBeVisible();
    await picture.setInputFiles({ name: "a.png", mimeType: "image/png", buffer });
    await expect(page.getByText("“a.png” is damaged")).toBeVisible();
    await picture.setInputFiles(await phonePhoto(page));
    await expect(page.getByAltText("On the slide")).toHaveJSProperty("naturalWidth", 810);
    await button(page, "Add the slide").click();
    await button(page, /^Our <b>reading/).click();
    await expect(slide).toContainText("Who had respect?");
    const address = await slide.locator("image").getAttribute("href");
    expect(await page.evaluate(async (url) => (await fetch(url!)).status, address)).toBe(200);
  });

  await test.step("slides are dragged, and moved by keys", async () => {
    const handle = button(page, /^Move Our/);
    // Away from the list's ends, where a drag would also scroll it.
    await page.setViewportSize({ width: 1366, height: 1400 });
    await handle.hover();
    await page.mouse.down();
    const { x, y, width, height } = (await rows.nth(1).boundingBox())!;
    await page.mouse.move(x + width - 10, y + height / 2, { steps: 8 });
    await page.mouse.up();
    await expect(rows.nth(1)).toContainText("Our");
    await handle.press("ArrowUp");
    await expect(page.getByText(/^1 of \d+$/)).toBeVisible();
    await expect(handle).toBeFocused();
    await page.setViewportSize(PHONE);
    await button(rows.filter({ hasText: /^Table \d/ }).first(), /^Table/).click();
    const address = `${app.url}/sessions/${id}/debrief/document?format=pptx`;
    const saved = await savedBy(page, () => page.evaluate((url) => location.assign(url), address));
    expect(readDeck(saved.buffer)[0]!.title).toBe("Our <b>reading</b>");
  });

  await test.step("a duplicate's first game has them", async () => {
    await page.goto(`${app.url}/sessions`);
    await page.getByRole("listitem").filter({ hasText: "Monday" }).locator("summary").click();
    await button(page, "Duplicate").click();
    await page.getByRole("dialog").getByLabel("Title").fill("Tuesday");
    await page.keyboard.press("Enter");
    await page.getByRole("link", { name: "Tuesday" }).click();
    classroom.code = await page.getByTestId("join-code").innerText();
    await classroom.join("Ann");
    await classroom.launch();
    await page.goto(page.url().replace("/live", "/debrief/present"));
    await expect(rows.first()).toContainText("Our <b>reading</b>");
  });
});
