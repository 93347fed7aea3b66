import type { Page } from "@playwright/test";
import { expect, test } from "../support/class";
import { courseWeek } from "../support/week";

const NAMES = ["Ada Example", "Bo Example", "Cy Example"];
const box = (page: Page) => page.getByLabel("Your reflection");
const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).last().click();
const saved = (page: Page) => expect(page.getByText("Saved", { exact: true })).toBeVisible();
const storageOf = (page: Page) =>
  page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));

/** Pages still load. Playwright's own routing would let through what a closing page sends. */
const setWifi = (page: Page, on: boolean) =>
  page.evaluate((name) => void (window.name = name), on ? "" : "offline");

function obeyWifi() {
  const plain = fetch;
  window.fetch = (...args) =>
    window.name === "offline" ? Promise.reject(new TypeError("Offline")) : plain(...args);
}

test("homework survives poor Wi-Fi, a second device and its deadline, and comes back marked", async ({
  classroom,
}) => {
  const { instructor: page, app } = classroom;
  const week = await courseWeek(classroom, NAMES);
  await page.goto(week.term);
  await page.getByRole("link", { name: "Set a reflection" }).click();
  await expect(page.getByLabel("As homework")).toBeChecked();
  await page.getByLabel("Deadline (London time)").fill("2099-01-10T17:00");
  await press(page, "Set the reflection");
  await expect(page.getByText("Homework, due 10 Jan 2099, 17:00, London time")).toBeVisible();

  const [laptop, phone] = [await classroom.laptop(), await classroom.laptop()];
  await laptop.addInitScript(obeyWifi);
  for (const device of [laptop, phone]) {
    await device.goto(week.linkOf("Ada Example"));
    await device.getByRole("link", { name: /Write your reflection on Week 1/ }).click();
  }
  await setWifi(laptop, false);
  await box(laptop).fill("Typed with no Wi-Fi.");
  await expect(laptop.getByText("No connection. Kept on this device")).toBeVisible();
  await laptop.reload();
  await expect(box(laptop)).toHaveValue("Typed with no Wi-Fi.");
  await box(phone).fill("Typed on the phone.");
  await saved(phone);
  await setWifi(laptop, true);
  const both = "Typed with no Wi-Fi.\nTyped on the phone.";
  await expect(box(laptop)).toHaveValue(both);
  await expect(laptop.getByText("Both versions are here")).toBeVisible();
  await press(laptop, "Hand in");
  await expect(laptop.getByText("Handed in", { exact: true })).toBeVisible();

  await test.step("the laptop changes hands", async () => {
    await setWifi(laptop, false);
    await box(laptop).fill(`${both} Last words.`);
    await laptop.goto(`${app.url}/help`);
    const next = await laptop.context().newPage();
    await next.goto(week.linkOf("Bo Example"));
    await next.goto(`${app.url}/me/${week.id}`);
    await expect(box(next)).toHaveValue("");
    await box(next).fill("Bo’s first thoughts.");
    await saved(next);

    await setWifi(laptop, true);
    await laptop.goto(week.linkOf("Ada Example"));
    await next.evaluate(() => dispatchEvent(new Event("focus")));
    await expect(next.getByText("no longer signed in as you")).toBeVisible();
    await expect(box(next)).toBeHidden();
    await press(laptop, "Sign out");
    await press(laptop, "Sign out");
    await expect(laptop.getByText("Open the private link")).toBeVisible();
    expect(await storageOf(laptop)).not.toContain("Typed");
  });

  await phone.reload();
  await expect(box(phone)).toHaveValue(`${both} Last words.`);
  await press(page, "Close now");
  await press(page, "Close it");
  await expect(page.getByText("2 of 3")).toBeVisible();
  await box(phone).pressSequentially(" ");
  await expect(phone.getByText(/The deadline was/)).toBeVisible();
  await expect(box(phone)).not.toBeEditable();

  await test.step("marking by keyboard", async () => {
    await page.getByRole("link", { name: "Read and mark" }).click();
    await expect(page.getByRole("article")).toContainText("Last words.");
    await expect(page.getByLabel("Mark, out of 10")).toBeFocused();
    await page.keyboard.type("8,5");
    await page.keyboard.press("Tab");
    await page.keyboard.type("Well seen.");
    await page.keyboard.press("Control+Enter");
    await expect(page.getByRole("article")).toContainText("Bo’s first thoughts.");
    await page.keyboard.type("11\n");
    await expect(page.getByText("Give a number from 0 to 10")).toBeVisible();
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("button", { name: "Give marks back" })).toBeVisible();
  });

  await phone.reload();
  await expect(box(phone)).toBeVisible();
  expect(await phone.content()).not.toContain("Well seen");
  await press(page, "Give marks back");
  await press(page, "Give back");
  await expect(page.getByText("Given back")).toBeVisible();
  await phone.reload();
  await expect(phone.getByRole("region", { name: "From your instructor" })).toContainText(
    "8.5 out of 10Well seen.",
  );

  await page.goto(week.term);
  await page.getByRole("checkbox", { name: "Bo Example attended Week 1" }).click();
  await expect(page.getByRole("row", { name: /Bo Example/ })).toContainText(/1 of 1.*1\/10/);
  await expect(page.getByRole("row", { name: /Cy Example/ })).toContainText(/0 of 1.*Missing/);
});

test("from a laptop it is written in class, by someone who only picked their name", async ({
  classroom,
}) => {
  const { instructor: page, app } = classroom;
  const week = await courseWeek(classroom, NAMES);
  const student = await classroom.laptop();
  await student.goto(`${app.url}/play/${classroom.code}`);
  await student.getByLabel("Find your name").fill("Ada");
  await student.getByLabel("Ada Example").check();
  await press(student, "Join");
  await expect(student.getByText("You’re in")).toBeVisible();
  await classroom.launch();
  await week.stop();
  await week.act("chooseAddress", { adapter: null, publicUrl: app.loopbackUrl });

  await page.goto(`${week.session}/debrief`);
  await page.getByRole("link", { name: "Reflection" }).click();
  await expect(page.getByText("Students cannot reach this computer from home.")).toBeVisible();
  await expect(page.getByLabel("In class, now")).toBeChecked();
  await press(page, "Set the reflection");

  const opened = student.context().waitForEvent("page");
  await student.getByRole("link", { name: "Write your reflection" }).click();
  const writing = await opened;
  await press(writing, "Continue");
  await expect(writing.getByRole("region", { name: "Your game of Promotion" })).toBeVisible();
  await box(writing).fill("Written in the room.");
  await saved(writing);

  await week.act("endReflection", "close");
  await writing.reload();
  await expect(writing.getByText("The time to write in class is over.")).toBeVisible();
  expect(await writing.content()).not.toContain("Written in the room");
  await writing.goto(`${app.url}/me/${week.id}`);
  await expect(writing.getByText("Open the private link")).toBeVisible();
  await writing.goto(week.linkOf("Ada Example"));
  await writing.getByRole("link", { name: "Week 1" }).click();
  await expect(box(writing)).toHaveValue("Written in the room.");
});
