import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "./support/class";

async function download(link: Locator) {
  const [file] = await Promise.all([link.page().waitForEvent("download"), link.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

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
  await classroom.step("Debrief");

  const table = page.getByRole("article", { name: "Table 1", exact: true });
  await expect(table.getByText("Still playing")).toBeVisible();
  const line = table.locator(".recharts-line-curve").first();
  await expect(line).toBeAttached({ timeout: 60_000 });
  await expect(line).not.toHaveAttribute("d", (await line.getAttribute("d"))!, { timeout: 60_000 });
  expect((await new AxeBuilder({ page }).include("main").analyze()).violations).toEqual([]);

  const png = await download(table.getByRole("link", { name: "Download PNG" }));
  expect(png.name).toBe("sample-class-promotion-table-1-power-and-status-simulated.png");
  expect(png.bytes.readUInt32BE(16)).toBe(1920);
  const svg = await download(table.getByRole("link", { name: "Download SVG" }));
  expect(svg.bytes.toString()).toContain("Table 1 · Promotion · still playing · simulated");
  const zip = await download(page.getByRole("link", { name: "Download the data" }));
  expect(strFromU8(unzipSync(zip.bytes)["standings.csv"]!)).toContain("power,status");

  await table.getByRole("link", { name: "Table 1", exact: true }).click();
  const chart = page.getByRole("article", { name: "Power and Status over time" });
  await expect(chart).toContainText("When was this game decided?");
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
  await expect(page.getByRole("article").first()).toContainText("Results against chance");

  await page.getByRole("link", { name: "1. Promotion" }).click();
  const table = page.getByRole("article", { name: "Table 1", exact: true });
  await expect(table).toContainText("Stopped before the end");
  await expect(table.getByText("<b>Ольга</b>").first()).toBeVisible();
  expect([await hasLoadedRecharts(page), await hasLoadedRecharts(student)]).toEqual([true, false]);

  const addresses = await page
    .locator("a[download]")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href")!));
  expect(addresses).toHaveLength(3);
  for (const address of [...addresses, addresses[0]!.replace("/data", "/stream")]) {
    expect(await student.evaluate(async (url) => (await fetch(url)).status, address)).toBe(401);
  }
});
