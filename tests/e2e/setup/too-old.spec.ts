import type { Page } from "@playwright/test";
import { expect, test } from "../support/class";

const notice = (page: Page) => page.getByRole("heading", { name: "This browser is too old" });

/** What each does not know, and something in its place that Chromium does not know either. */
const OLD_BROWSERS: Record<string, Record<string, string>> = {
  "Safari 16.3": { "1lh": "1unknown" },
  "Chrome 110": { "color-mix(": "unknown(" },
  "Firefox 127": { "rgb(from": "unknown(from", "-moz-orient:inline": "display:inline" },
  "Internet Explorer": { "@supports": "@unknown" },
};

test("a browser that is too old is told so, with none of the app's scripts or styles", async ({
  classroom,
  browser,
}) => {
  const { app, code, instructor } = classroom;
  await expect(notice(instructor)).toBeHidden();
  await expect(instructor.locator("h1").first()).toBeVisible();

  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.route("**/_next/**", (route) => route.abort());
  const address = `${app.url}/play/${code}`;
  await page.goto(address);
  await expect(page.getByLabel("Your name")).toBeVisible();
  await expect(notice(page)).toBeHidden();

  // The answer keeps its headers, so the notice has to pass the Content-Security-Policy.
  const response = await page.request.get(`${app.loopbackUrl}/play/${code}`);
  for (const [name, unknown] of Object.entries(OLD_BROWSERS)) {
    let body = await response.text();
    for (const [from, to] of Object.entries(unknown)) body = body.replaceAll(from, to);
    await page.route(address, (route) => route.fulfill({ response, body }));
    await page.goto(address);
    await expect(notice(page), name).toBeInViewport();
    await expect(notice(page).locator(".."), name).toHaveCSS("position", "fixed");
    await expect(page.getByText("Open this address in another browser"), name).toBeVisible();
    if (name !== "Internet Explorer") await expect(page.getByLabel("Your name"), name).toBeHidden();
  }
  await page.close();
});
