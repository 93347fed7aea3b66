import type { Page, Route } from "@playwright/test";
import { allText, readCsv, readPdf } from "../../exports/read-back";
import { expect, test } from "../support/class";
import { download } from "../support/download";

async function hasLoadedRecharts(page: Page) {
  const scripts = await page.evaluate(() => {
    const urls = performance.getEntriesByType("resource").map(({ name }) => name);
    return Promise.all(
      urls.filter((url) => /\.js\b/.test(url)).map(async (url) => (await fetch(url)).text()),
    );
  });
  return scripts.some((script) => script.includes("recharts-wrapper"));
}

test("a sample class's charts keep up by themselves, and download as simulated", async ({
  classroom,
}) => {
  const page = classroom.instructor;
  await page.goto(`${classroom.app.url}/sessions`);
  await page.getByRole("button", { name: "Try a sample class" }).click();
  await page.getByRole("button", { name: "Watch bots play live" }).click();
  await page.waitForURL("**/live");
  await classroom.step("Debrief");

  const table = page.getByRole("article", { name: "Table 1", exact: true });
  await expect(table.getByText("Still playing")).toBeVisible();
  const line = table.locator(".recharts-line-curve").first();
  await expect(line).toBeAttached({ timeout: 60_000 });
  await expect(line).not.toHaveAttribute("d", (await line.getAttribute("d"))!, { timeout: 60_000 });

  await table.locator("summary").click();
  const png = await download(table.getByRole("link", { name: "Download PNG" }));
  expect(png.name).toBe("sample-class-game-2-promotion-table-1-power-and-status-simulated.png");
  expect(png.buffer.readUInt32BE(16)).toBe(1920);
  await table.locator("summary").click();
  const svg = await download(table.getByRole("link", { name: "Download SVG" }));
  expect(svg.buffer.toString()).toContain("Table 1 · Promotion · still playing · simulated");

  await table.getByRole("link", { name: "Table 1", exact: true }).click();
  const chart = page.getByRole("article", { name: "Power and Status over time" });
  await expect(chart).toContainText("Who was going to win");
  await chart.locator(".recharts-wrapper").first().hover();
  await expect(chart.getByText(/^Turn \d+ · Power$/)).toBeVisible();
});

test("each game played has a debrief, which students neither reach nor pay for", async ({
  classroom,
}) => {
  const page = classroom.instructor;
  await classroom.step("Debrief");
  await expect(page.getByRole("link", { name: "Choose a game" })).toBeVisible();

  const student = await classroom.join("<b>Ольга</b>");
  await classroom.launch({ game: "Promotion" });
  await classroom.launch({ game: "Office Gossip" });
  await classroom.step("Debrief");
  await expect(page.getByText("Still playing: 1 of 1 table")).toBeVisible();

  const held = new Promise<Route>(
    (resolve) => void page.route("**/debrief?*", resolve, { times: 1 }),
  );
  await page.getByRole("link", { name: "1. Promotion" }).click();
  await expect(page.getByRole("progressbar", { name: "Loading" })).toBeVisible();
  await (await held).continue();
  const table = page.getByRole("article", { name: "Table 1", exact: true });
  await expect(table).toContainText("Stopped before the end");
  // A small chart cuts a name short, and its button has all of it.
  await expect(table.getByText(/^<b>Ол/).first()).toBeVisible();
  await expect(table.getByRole("button", { name: "Follow <b>Ольга</b>" }).first()).toBeVisible();
  expect([await hasLoadedRecharts(page), await hasLoadedRecharts(student)]).toEqual([true, false]);

  const addresses = await page
    .locator("a[download]")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href")!));
  expect(addresses).toHaveLength(2);
  const others = ["/stream", "/document", "/participation"].map((route) =>
    addresses[0]!.replace("/chart", route),
  );
  for (const address of [...addresses, ...others]) {
    expect(await student.evaluate(async (url) => (await fetch(url)).status, address)).toBe(401);
  }
});

test("each file is one click in the Download menu, which shows progress and failure", async ({
  classroom,
}) => {
  const page = classroom.instructor;
  await classroom.join("Łukasz");
  await classroom.launch({ game: "Promotion" });
  await classroom.step("Debrief");
  // The default slides name nobody at a table that is still playing.
  await page.getByRole("link", { name: "Present", exact: true }).click();
  await page.getByText(/^More slides/).click();
  await page.getByRole("group", { name: "Table 1" }).getByRole("checkbox").first().click();
  await expect(page.getByRole("list", { name: "The lesson" })).toContainText("Table 1: ");
  await page.getByRole("link", { name: "Findings", exact: true }).click();
  const open = () => page.getByText("Download", { exact: true }).click();
  const item = (name: string) => page.getByRole("button", { name });

  await open();
  const deck = await download(item("Slides for PowerPoint"));
  expect(deck.name).toMatch(/-promotion-debrief\.pptx$/);
  expect(allText(deck.buffer)).toContain("Łukasz");

  await open();
  await page.getByLabel("Replace names with pseudonyms").check();
  const pdf = await download(item("Slides as a PDF"));
  expect(pdf.name).toBe("pseudonymous-promotion-debrief.pdf");
  const words = (await readPdf(pdf.buffer)).join();
  expect(words).toContain("Table 1: ");
  expect(words).not.toContain("Łukasz");
  await open();
  const list = await download(item("Participation list"));
  expect(readCsv(list.buffer)).toMatchObject([{ name: "Łukasz", table: "1" }]);

  const held = new Promise<Route>((resolve) => void page.route("**/document?*", resolve));
  await open();
  await item("Data for Excel").click();
  await expect(page.getByText("Making the workbook…")).toBeVisible();
  await (await held).abort();
  await expect(page.getByText("Could not make the workbook. Corner Office did not")).toBeVisible();
  await expect(page.getByText("Making the workbook…")).toBeHidden();
});
