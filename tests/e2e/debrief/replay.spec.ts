import { expect, test } from "../support/class";
import { Player, whoseTurn } from "../support/promotion-player";

const NAMES = ["Ana", "Ben", "Chen", "Dara"];

test("a click on a chart opens that turn of the replay, with hands once the game is over", async ({
  classroom,
}) => {
  const { instructor: page } = classroom;
  const pages = await classroom.joinAll(NAMES);
  await classroom.launch({ options: { Timers: "Off" } });
  const players = pages.map((page, index) => new Player(NAMES[index]!, page));
  const passers = [];
  while (passers.length < 3) {
    passers.push(await whoseTurn(players));
    await passers.at(-1)!.passTurn();
  }
  const table = page.getByRole("region", { name: "The table" });

  await page.goto(page.url().replace("/live", "/debrief?table=1"));
  const turnTwo = page.locator(".recharts-cartesian-axis-tick-value").filter({ hasText: /^2$/ });
  const chart = page.getByRole("article", { name: /Power and Status over time/ });
  await expect(turnTwo.first()).toBeVisible();
  // The others are on the scales of Power and Status, at the left.
  const ticks = await Promise.all(
    (await chart.locator(turnTwo).all()).map((tick) => tick.boundingBox()),
  );
  const { x, y, width } = ticks.toSorted((a, b) => b!.x - a!.x)[0]!;
  await page.mouse.move(x + width / 2, y - 50);
  await expect(chart).toContainText("Turn 2 ·");
  await page.mouse.click(x + width / 2, y - 50);
  await expect(table).toContainText(new RegExp(`Turn 2\\s*${passers[1]!.name} passed`));
  await expect(table).not.toContainText("Collaborate");

  const replay = page.url();
  await classroom.launch();
  await page.goto(replay);
  await expect(page).toHaveTitle(/Class of/);
  await expect(table).toContainText("Collaborate");
  await page.getByRole("button", { name: "On a turn" }).click();
  await expect(table).toContainText(new RegExp(`Turn 3\\s*${passers[2]!.name} passed`));
});
