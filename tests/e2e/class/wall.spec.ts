import type { Page } from "@playwright/test";
import { expect, test } from "../support/class";

/** Each card that is not wholly in view, or that cuts off part of its game. */
function misfits(page: Page) {
  return page.getByRole("listitem", { name: /^Table \d+$/ }).evaluateAll((cards) =>
    cards.flatMap((card) => {
      const summary = card.querySelector("[data-testid=summary]")!;
      const { bottom, right } = card.getBoundingClientRect();
      const wall = card.parentElement!;
      const over = Math.max(
        bottom - innerHeight,
        right - innerWidth,
        wall.scrollHeight - wall.clientHeight,
        summary.scrollHeight - summary.clientHeight,
      );
      return over > 1 ? [`${card.ariaLabel} is ${over} px over`] : [];
    }),
  );
}

test("the wall shows 6 or 12 of any game's largest tables on a laptop", async ({ classroom }) => {
  const page = classroom.instructor;
  await page.setViewportSize({ width: 1366, height: 640 });
  await page.goto(`${classroom.app.url}/sessions`);
  await page.getByRole("button", { name: "Try a sample class" }).click();
  await page.waitForURL("**/debrief");
  const largest = { Promotion: 6, "Office Gossip": 13, "Cook the Books": 12 };
  for (const [game, seats] of Object.entries(largest)) {
    for (const tables of [6, 12]) {
      await classroom.step("Tables");
      await page.getByRole("radio", { name: game }).check();
      await page.getByLabel("Number of tables").selectOption(`${tables}`);
      await page.getByText("Options", { exact: true }).click();
      await page
        .getByLabel("Seats at a table", { exact: true })
        .selectOption({ label: `${seats}` });
      await page.getByRole("button", { name: `Launch ${game}`, exact: true }).click();
      const confirm = page.getByRole("button", { name: /^(Stop and launch|Launch now)$/ });
      if (await confirm.isVisible()) await confirm.click();
      await page.waitForURL("**/live");
      await expect(page.getByRole("heading", { name: game, level: 2 })).toBeVisible();
      await expect(page.getByTestId("summary").getByRole("listitem")).toHaveCount(tables * seats);
      expect.soft(await misfits(page), `${tables} tables of ${game}`).toEqual([]);
    }
  }
  await page.getByRole("button", { name: "Pause", exact: true }).click();
});
