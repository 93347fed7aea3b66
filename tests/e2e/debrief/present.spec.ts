import { allText } from "../../exports/read-back";
import { storeClasses } from "../../analysis/stored-class";
import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/class";
import { savedBy } from "../support/download";

const NAMES = ["<b>Ольга</b>", "Łukasz", "Nguyễn", "王芳"];

test("a stored class is debriefed, compared, presented and replayed", async ({ classroom }) => {
  const { app, instructor: page } = classroom;
  const experiment = { game: "promotion", ended: 2, options: [{ goal: 4 }, { goal: 5 }] };
  const games = [{ game: "promotion", ended: 1, options: [{ goal: 4 }] }, experiment];
  const [stored, other] = await storeClasses(app, [
    { title: "Last term", seats: 4, names: NAMES, games },
    { title: "Evening section", seats: 4, games: games.slice(0, 1) },
  ]);
  const link = (name: string) => page.getByRole("link", { name, exact: true }).first();
  await page.goto(`${app.url}/sessions/${stored!.id}/debrief`);

  await test.step("the class view leads with its experiment, and says whose moves count", async () => {
    const lead = page.getByRole("region", { name: "The experiment" });
    await expect(lead).toContainText("Findings count only people’s own moves");
    await expect(lead).toContainText(/with “Goal: 5”, against .* with “Goal: 4”/);
    const findings = page.getByRole("region", { name: "The whole class" });
    await findings.getByRole("button", { name: /more finding/ }).click();
    await expect(findings).toContainText("In this class, players who held a card of force");
    await expect(findings).toContainText("Which cards did you hold and never play?");
  });

  await test.step("a table has its whole story", async () => {
    await link("Table 1").click();
    const ties = page.getByRole("article", { name: "Help and harm" });
    await expect(ties.getByRole("table")).toContainText(NAMES[0]!);
    await expect(ties.getByRole("group", { name: /between the seats/ })).toBeVisible();
    await expect(page.getByRole("group", { name: "The road up" })).toBeVisible();
    await expect(page.getByRole("region", { name: "Promises" })).toBeVisible();
    await expectAccessible(page, "A stored table’s debrief");
  });

  await test.step("Compare sets the two halves side by side, and then the first game", async () => {
    await link("Compare").click();
    const sides = page.getByRole("list", { name: "What is compared" }).getByRole("listitem");
    await expect(sides).toContainText(["Goal: 5", "Goal: 4"]);
    await page.getByRole("combobox").selectOption({ label: "Game 1: Promotion" });
    await expect(sides).toContainText(["Game 1", "Game 2 · Goal: 5", "Game 2 · Goal: 4"]);
    const chart = page.getByRole("article", { name: "The length of a game" });
    await chart.locator("summary").first().click();
    const address = await chart.getByRole("link", { name: "Download SVG" }).getAttribute("href");
    const svg = await page.evaluate(async (url) => (await fetch(url!)).text(), address);
    expect(svg).toContain("Game 2 · Goal: 4");
    await link("Findings").click();
  });

  const projector = await page.context().newPage();
  const slide = projector.getByRole("main").getByRole("img");
  await test.step("a clicker turns the ticked slides, on either page", async () => {
    await link("Present").click();
    await page.getByRole("button", { name: "Start presenting" }).click();
    await projector.goto(`${app.url}/projector/${stored!.id}`);
    await expect(slide).toHaveAccessibleName("Promotion");
    await page.getByRole("list", { name: "The lesson" }).getByRole("checkbox").nth(1).click();
    await page.getByText(/^More slides/).click();
    await page.getByLabel("Include Results in full").click();
    await expect(page.getByText("Next: Results in full")).toBeVisible();
    await expectAccessible(page, "The choice of slides");
    await projector.keyboard.press("PageDown");
    await expect(slide).toHaveAccessibleName("Results in full");
    await page.keyboard.press(".");
    await expect(slide).toBeHidden();
    await projector.keyboard.press("PageUp");
    await expect(slide).toHaveAccessibleName("Results in full");
  });

  await test.step("names are text, pseudonyms replace them, and Stop gives the room back", async () => {
    await page.getByRole("group", { name: "Table 1" }).getByRole("button").first().click();
    for (const name of NAMES) await expect(slide).toContainText(name);
    await page.getByLabel("Replace names with pseudonyms").click();
    await expect(slide).not.toContainText("Łukasz");
    await expect(slide).toHaveAccessibleName(/^Table 1: /);
    await page.getByRole("button", { name: "Stop presenting" }).click();
    await expect(projector.getByText(stored!.code)).toBeVisible();
  });

  await test.step("a comparison with another session goes on the projector", async () => {
    await link("Findings").click();
    await link("Compare").click();
    await page.getByRole("combobox").selectOption(`${other!.id}.1`);
    await page.getByRole("button", { name: "Present on the projector" }).click();
    await expect(slide).toHaveAccessibleName("What is compared");
    // A session's title is typed text, and pseudonyms are still on.
    await expect(slide).toContainText("The other class");
    await page.getByLabel("Replace names with pseudonyms").click();
    await expect(slide).toContainText("Evening section");
    await page.keyboard.press("PageDown");
    await expect(slide).toContainText(/In these two classes.*Evening section/s);

    const address = `${app.url}/sessions/${stored!.id}/debrief/document?format=pptx`;
    const deck = async (naming: string) => {
      const ask = () => page.evaluate((url) => location.assign(url), `${address}&naming=${naming}`);
      return allText((await savedBy(page, ask)).buffer);
    };
    expect(await deck("names")).toContain("Evening section");
    expect(await deck("pseudonyms")).not.toContain("Evening section");
  });

  await test.step("a bar, a point of a path, a cell and an arrow each open their moments", async () => {
    const table = page.getByRole("region", { name: "The table" });
    const chart = (name: string) => page.getByRole("article", { name });
    const open = () => page.goto(`${app.url}/sessions/${stored!.id}/debrief?table=1`);

    await open();
    await chart("Where points came from")
      .getByRole("link", { name: /^Łukasz · Others’ votes/ })
      .click();
    await expect(table.locator("[aria-live]")).toContainText(/Łukasz (gained|lost)/);

    await open();
    // Only the path in focus has links.
    await chart("The road up").getByRole("button", { name: "Follow Łukasz" }).click();
    const stop = chart("The road up")
      .getByRole("link", { name: /^Łukasz: / })
      .last();
    const [power, status] = (await stop.getAttribute("aria-label"))!.match(/\d+/g)!;
    await stop.click();
    const row = table.getByRole("listitem").filter({ hasText: "Łukasz" }).first();
    await expect(row).toContainText(new RegExp(`${power}\\D+${status}`));

    await open();
    // A replay lists its moments when a cell counts more than one, whose numbers a hyphen joins.
    const cell = chart("Help and harm")
      .getByRole("link", { name: /^Replay / })
      .and(page.locator("[href*='-']"))
      .first();
    const [actor, target] = (await cell.getAttribute("aria-label"))!.split(/^Replay | · /).slice(1);
    const address = (await cell.getAttribute("href"))!;
    await cell.click();
    const moment = page.getByRole("navigation", { name: "Moments" }).getByRole("button").last();
    await moment.click();
    await expect(table.locator("[aria-live]")).toContainText(await moment.innerText());
    await expect(table.locator("[aria-live]")).toContainText(actor!);

    await open();
    await expect(cell).toBeVisible();
    await page.getByRole("img", { name: `${actor} to ${target}:` }).dispatchEvent("click");
    await expect(page).toHaveURL(app.url + address);
  });
});
