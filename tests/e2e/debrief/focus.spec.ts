import { expect, test } from "../support/class";

test("a chart's focus moves by click and key, and no chart widens a phone's page", async ({
  classroom,
}) => {
  const page = classroom.instructor;
  await page.goto(`${classroom.app.url}/sessions`);
  await page.getByRole("button", { name: "Try a sample class" }).click();
  await page.getByRole("link", { name: "Table 1", exact: true }).first().click();
  await page.waitForURL(/table=1/);

  for (const title of ["Power and Status over time", "The road up"]) {
    const chart = page.getByRole("article", { name: title });
    await chart.scrollIntoViewIfNeeded();
    const names = chart.getByRole("toolbar").first().getByRole("button");
    const strong = chart.locator('path[fill="none"][stroke-linejoin][stroke-opacity="1"]').first();
    await names.nth(1).click();
    await expect(names.nth(1)).toHaveAttribute("aria-pressed", "true");
    const colour = (await strong.getAttribute("stroke"))!;
    await page.keyboard.press("ArrowDown");
    await expect(chart.getByRole("button", { pressed: true }).first()).toBeFocused();
    await expect(strong).not.toHaveAttribute("stroke", colour);
    await page.keyboard.press("Escape");
    await expect(chart.getByRole("button", { pressed: true })).toHaveCount(0);

    const onLine = await chart
      .locator('path[pointer-events="stroke"]')
      .first()
      .evaluate((path: SVGPathElement) => {
        const place = path.getPointAtLength(path.getTotalLength() / 2);
        const { x, y } = new DOMPoint(place.x, place.y).matrixTransform(path.getScreenCTM()!);
        return { x, y };
      });
    await page.mouse.click(onLine.x, onLine.y);
    await expect(chart.getByRole("button", { pressed: true }).first()).toBeVisible();
    expect(page.url()).not.toContain("replay");
  }

  await page.setViewportSize({ width: 320, height: 640 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
