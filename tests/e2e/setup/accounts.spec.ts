import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test, type Page } from "@playwright/test";
import { startIdentityProvider } from "../../auth/identity-provider";
import { startApp, type App } from "../../support/app";
import { runCli } from "../../support/cli";
import { ACCOUNT, makeAccount } from "../support/class";
import { savedBy } from "../support/download";
import { waitForReact } from "../support/hydration";

test.describe.configure({ mode: "serial" });

let university: Awaited<ReturnType<typeof startIdentityProvider>>;
let app: App;
let owner: Page;
let guest: Page;

test.beforeAll(async ({ browser }) => {
  university = await startIdentityProvider();
  app = await startApp({ env: university.settings });
  university.register(app.url);
  [owner, guest] = [await browser.newPage(), await browser.newPage()];
  [owner, guest].forEach(waitForReact);
  await makeAccount(owner, app);
});

test.afterAll(async () => {
  await Promise.all([owner.close(), guest.close(), app.stop()]);
  university.stop();
});

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const row = (page: Page, title: string) => page.getByRole("listitem").filter({ hasText: title });
const statusOf = (page: Page, address: string) =>
  page.evaluate(async (asked) => (await fetch(asked)).status, address);

async function pick(title: string, item: string) {
  await row(owner, title).locator("summary").click();
  await row(owner, title).getByRole("button", { name: item }).click();
}

async function signOn(login: string, page = guest, button = "Sign in with Sample University") {
  await press(page, button);
  await page.getByLabel("Login").fill(login);
  await press(page, "Continue");
}

async function signIn(page: Page, email: string, password: string) {
  await page.getByLabel("E-mail").fill(email);
  await page.getByLabel("Password").fill(password);
  const answered = page.waitForResponse("**/callback/credentials*");
  await press(page, "Sign in");
  await answered;
}

test("a session is imported, duplicated, found, exported, archived and deleted", async () => {
  const file = readFileSync("tests/fixtures/0.1.0/promotion.corneroffice");
  const upload = (buffer: Buffer) =>
    owner.locator("[type=file]").setInputFiles({ name: "my class (1).txt", mimeType: "", buffer });
  await press(owner, "Import");
  await upload(file.subarray(0, 5000));
  await expect(owner.getByText("This file is damaged (it ends too soon).")).toBeVisible();
  await upload(Buffer.alloc(12 << 20));
  await expect(owner.getByText("This is not a file as Corner Office saves it.")).toBeVisible();
  await upload(file);
  await owner.waitForURL("**/debrief");

  await owner.goto(`${app.url}/sessions`);
  await pick("Promotion", "Duplicate");
  await owner.getByRole("dialog").getByLabel("Title").fill("Évening <b>class</b>");
  await owner.getByRole("dialog").getByLabel("Course").fill("Leadership");
  await owner.keyboard.press("Enter");
  await expect(owner.getByRole("heading", { level: 2 })).toHaveText(["Leadership", "Negotiation"]);
  await owner.getByLabel("Search sessions").fill("evening lead");
  await expect(owner.getByRole("listitem")).toHaveText([/^Évening <b>class<\/b>/]);
  await owner.getByLabel("Search sessions").clear();

  const exported = await savedBy(owner, () => pick("Promotion", "Export"));
  expect(exported.name).toMatch(/^promotion-\w{5}\.corneroffice$/);
  await pick("Évening", "Archive");
  await owner.getByRole("heading", { name: "Archived" }).click();
  await pick("Évening", "Delete");
  await press(owner, "Delete for good");
  await expect(row(owner, "Évening")).toHaveCount(0);

  await press(owner, "Import");
  await upload(exported.buffer);
  await owner.waitForURL("**/debrief");
  await owner.goto(`${app.url}/sessions`);
  await expect(row(owner, "Promotion")).toHaveCount(2);
});

test("the university admits an invited assistant to one session, and no student", async () => {
  await guest.goto(`${app.url}/sign-in`);
  // This login has the owner's address, which is not enough.
  await signOn("teacher");
  await expect(guest.getByText("is not linked to an account here")).toBeVisible();
  await guest.context().clearCookies();
  await signOn("unverified");
  await expect(guest.getByText("e-mail address as unverified")).toBeVisible();
  await guest.context().clearCookies();

  await owner.getByRole("button", { name: "New session" }).click();
  await owner.waitForURL("**/lobby");
  const lobby = owner.url();
  await owner.goto(`${app.url}/sessions`);
  await pick("Class of", "Share");
  await owner.getByLabel("Their e-mail").fill("aide@example.edu");
  await owner.keyboard.press("Enter");
  await guest.goto(await owner.getByLabel("Send this link").inputValue());
  // The university knows her under another address, so it is the link that lets her in.
  await signOn("a.sample");
  await expect(guest.getByRole("listitem")).toHaveText([/Class of.*You assist/]);
  await row(guest, "Class of").getByRole("link").click();
  await guest.waitForURL(lobby);

  const id = lobby.split("/").at(-2);
  expect(await statusOf(guest, `/sessions/export/${id}`)).toBe(401);
  expect(await statusOf(guest, "/account/backup")).toBe(401);

  await press(owner, "Take back from aide@example.edu");
  await expect(owner.getByText("Only you can open this session.")).toBeVisible();
  await guest.reload();
  await expect(guest.getByRole("heading", { name: "This session is gone" })).toBeVisible();
});

test("a colleague joins by link, is slowed by wrong passwords, is reset and is shut out", async () => {
  const email = "colleague@example.edu";
  await guest.context().clearCookies();
  await owner.goto(`${app.url}/account`);
  await owner.getByLabel("A colleague’s e-mail").fill(email);
  await press(owner, "Invite");
  await guest.goto(await owner.getByLabel("Send this link").inputValue());
  await guest.getByLabel("Password").fill("soon forgotten");
  await press(guest, "Make account");
  await expect(guest.getByText("None yet.")).toBeVisible();

  await press(guest, "Sign out");
  for (let guess = 0; guess < 6; guess++) {
    await signIn(guest, email, `wrong guess ${guess}`);
    await expect(guest.getByRole("button", { name: "Sign in", exact: true })).toBeEnabled();
  }
  await expect(guest.getByText("Too many wrong passwords")).toBeVisible();
  const { stdout } = await runCli(["reset-password", email, "--data", app.dataDir]);
  const password = /^ +(\S+)$/m.exec(stdout)![1]!;
  await signIn(guest, email, password);
  await guest.waitForURL("**/sessions");

  await owner.reload();
  await press(owner, `Shut out ${email}`);
  await press(owner, "Shut out");
  await expect(row(owner, email)).toContainText("Their sessions are kept.");
  await guest.reload();
  await signIn(guest, email, password);
  await expect(guest.getByText("has shut your account out")).toBeVisible();
});

test("the owner links a login, signs other browsers out by a new password, and takes a backup", async () => {
  await signOn("teacher", owner, "Link your login");
  await expect(owner.getByText("You can sign in with Sample University.")).toBeVisible();
  await guest.context().clearCookies();
  await guest.goto(`${app.url}/sign-in`);
  await signOn("teacher");
  await expect(row(guest, "Promotion")).toHaveCount(2);

  await owner.getByLabel("Current password").fill(ACCOUNT.password);
  for (const field of await owner.getByLabel("New password").all())
    await field.fill("a new phrase");
  await press(owner, "Change password");
  await expect(owner.getByText("Your password is changed.")).toBeVisible();
  await guest.reload();
  await guest.waitForURL("**/sign-in");

  const backup = await savedBy(owner, () => press(owner, "Download a backup"));
  expect(backup.name).toMatch(/^backup-[\d-]+\.corneroffice$/);
  expect(gunzipSync(backup.buffer).toString()).toContain('"email":"colleague@example.edu"');
});
