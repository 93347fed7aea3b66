import type { Page } from "@playwright/test";
import { ACCOUNT, expect, test } from "../support/class";

const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).click();

test("a phone is paired with no password, and ends with its pairing or the sign-in", async ({
  classroom,
}) => {
  const { app, instructor } = classroom;
  const lobby = instructor.url();
  const [laptop, phone] = [await classroom.laptop(), await classroom.laptop()];
  // Other tests share the classroom's sign-in, so the one that is to end is a new one.
  await laptop.goto(`${app.url}/sign-in`);
  await laptop.getByLabel("E-mail").fill(ACCOUNT.email);
  await laptop.getByLabel("Password").fill(ACCOUNT.password);
  await press(laptop, "Sign in");
  await laptop.waitForURL("**/sessions");
  const tab = await laptop.context().newPage();
  await tab.goto(lobby);
  await press(tab, "Pair a device");
  await expect(tab.getByText(`${app.url}/pair`)).toBeVisible();
  await phone.setViewportSize({ width: 360, height: 640 });
  // As a proxy on this computer would say of a phone in the room.
  await phone.setExtraHTTPHeaders({ "x-forwarded-for": "192.0.2.7" });
  await phone.goto(lobby);

  async function pair(as: string) {
    await expect(phone.getByLabel("Password")).toBeHidden();
    await phone.getByRole("link", { name: "Pair this device" }).click();
    await press(phone, "Show a number");
    const number = await phone.getByText(/^\d{3} \d{3}$/).innerText();
    await tab.getByLabel("The number that your device shows").fill(number);
    await press(tab, "Pair");
    await phone.getByRole("link", { name: as }).click();
    await expect(phone.getByText(classroom.code).first()).toBeVisible();
  }

  await pair("Console and remote");
  await press(tab, /^Unpair/);
  await phone.waitForURL("**/sign-in");

  await pair("Projector");
  const oldCookie = await classroom.laptop(await laptop.context().storageState());
  await press(laptop, "Sign out");
  await Promise.all([tab, phone].map((page) => page.waitForURL("**/sign-in")));
  await oldCookie.goto(lobby);
  await expect(oldCookie).toHaveURL(/sign-in$/);
  await instructor.reload();
  await expect(instructor).toHaveURL(lobby);
});
