import { setTimeout as delay } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { unzipSync } from "fflate";
import { startApp } from "../../support/app";
import { ACCOUNT, makeAccount } from "../support/class";
import { waitForReact } from "../support/hydration";
import { download } from "../support/download";

test("an instructor alone goes from the printed link to a live class, a seat and the data", async ({
  page,
  browser,
}) => {
  const app = await startApp({ firstStart: true });
  const stranger = await browser.newPage();
  waitForReact(page);
  try {
    await test.step("only the printed link makes the first account, and only once", async () => {
      await stranger.goto(`${app.url}/sessions`);
      await expect(stranger.getByText("start it again")).toBeVisible();
      await stranger.goto(`${app.url}/setup/a-guess`);
      await expect(stranger.getByLabel("Password")).toBeHidden();

      await makeAccount(page, app);
      await stranger.goto(app.setupLink);
      await expect(
        stranger.getByRole("heading", { name: "This link has been used" }),
      ).toBeVisible();
    });

    await test.step("a wrong password is refused, and the right one signs in", async () => {
      await page.getByRole("button", { name: "Sign out" }).click();
      await page.waitForURL("**/sign-in");
      await page.getByLabel("E-mail").fill(ACCOUNT.email);
      await page.getByLabel("Password").fill("not the password");
      await page.getByRole("button", { name: "Sign in" }).click();
      await expect(page.getByText("do not match")).toBeVisible();
      await expect(page.getByLabel("E-mail")).toHaveValue(ACCOUNT.email);
      await page.getByLabel("Password").fill(ACCOUNT.password);
      await page.getByRole("button", { name: "Sign in" }).click();
    });

    await test.step("one click gives a finished debrief, and another a live class", async () => {
      // A slow computer takes longer over this than a move is given before it is sent again.
      await page.route("**/sessions", (route) => delay(6500).then(() => route.continue()), {
        times: 1,
      });
      await page.getByRole("button", { name: "Try a sample class" }).click();
      await page.waitForURL("**/debrief", { timeout: 60_000 });
      await expect(page.getByText("Simulated", { exact: true })).toBeVisible();
      await expect(page.getByRole("region", { name: "Results" }).getByRole("listitem")).toHaveCount(
        6,
      );
      await expect(page.getByRole("region", { name: "The whole class" })).toBeVisible();
      await page.getByRole("button", { name: "Watch bots play live" }).click();
      await expect(page.getByRole("listitem", { name: /^Table \d$/ })).toHaveCount(6);
    });

    await test.step("one can take a seat", async () => {
      const opened = page.waitForEvent("popup");
      await page
        .getByRole("listitem", { name: "Table 2" })
        .getByRole("button", { name: "Take a seat" })
        .click();
      const seat = await opened;
      await seat.getByRole("button", { name: "Go to the table" }).click();
      await expect(seat.getByRole("heading", { name: "Table 2 · Promotion" })).toBeVisible();
      await expect(page.getByRole("listitem", { name: "Table 2" })).toContainText("Instructor");
      await seat.close();
    });

    await test.step("it plays on while one watches", async () => {
      await page.getByRole("button", { name: "Everything" }).click();
      await expect(page.getByRole("complementary", { name: "Feed" })).toContainText("played", {
        timeout: 60_000,
      });
    });

    await test.step("the debrief has a chart for each running table, and the data", async () => {
      await page.getByRole("link", { name: "Debrief" }).click();
      await expect(page.locator(".recharts-surface").first()).toBeVisible();
      await page.getByText("Download", { exact: true }).click();
      const data = await download(page.getByRole("button", { name: "Data as CSV files" }));
      expect(Object.keys(unzipSync(data.buffer))).toEqual(
        expect.arrayContaining([
          "tables.csv",
          "seats.csv",
          "plays.csv",
          "standings.csv",
          "votes.csv",
          "trades.csv",
          "codebook.csv",
        ]),
      );
    });
  } finally {
    await stranger.close();
    await app.stop();
  }
});
