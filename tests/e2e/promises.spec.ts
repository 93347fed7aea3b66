import { expect, test } from "./support/class";
import { Player, whoseTurn } from "./support/promotion-player";

const NAMES = ["Ana", "Ben", "Chen", "Dara"];
const WORDS = "I will <b>never</b> gossip about {3}";

const promisesOf = ({ page }: Player) =>
  page.getByRole("region", { name: "Your promises" }).getByRole("listitem");

test("promises are bargained over, recalled, broken and marked, and words stay with their two sides", async ({
  classroom,
}) => {
  const pages = await classroom.joinAll(NAMES);
  await classroom.launch({ options: { Timers: "Relaxed" } });
  const players = pages.map((page, index) => new Player(NAMES[index]!, page));
  const host = await whoseTurn(players);
  const others = players.filter((player) => player !== host);
  const [guest, bystander] = others as [Player, Player];

  await host.openTab("Deals");
  await host.choose("To", guest.name);
  await host.composer.getByLabel("Add a promise").selectOption("Something else…");
  await expect(host.composer.getByRole("button", { name: "Send offer" })).toBeDisabled();
  await host.composer.getByLabel("The promise, in your own words").fill(WORDS);
  await host.composer.getByLabel("Ask for a promise").selectOption("Vote Up on my next play");
  await host.composer.getByRole("button", { name: "Send offer" }).click();

  await expect(guest.offer).toContainText(`A promise “${WORDS}”`);
  await guest.offer.getByRole("button", { name: "Counter" }).click();
  await expect(guest.composer.getByLabel("The promise, in your own words")).toHaveValue(WORDS);
  await guest.composer.getByLabel("Add a promise").selectOption("Join their next Collaborate");
  await guest.composer.getByRole("button", { name: "Send offer" }).click();
  await expect(host.offer).toContainText("next Collaborate");
  await host.offer.getByRole("button", { name: "Accept" }).click();
  await expect(promisesOf(guest)).toContainText([/never.*Open/, /next Collaborate.*Open/]);

  await host.play("Collaborate");
  await Promise.all(others.map((player) => player.press("Space", "Pass")));
  await expect(guest.ask).toContainText(/Join.*You promised to join/);
  await expect(bystander.ask).not.toContainText("promised");
  await Promise.all(others.map((player) => player.press("Space", "Don’t join")));
  await expect(promisesOf(host).filter({ hasText: "Collaborate" })).toContainText("Broken");

  await guest.page.getByRole("button", { name: "It was kept" }).click();
  await guest.page.getByRole("button", { name: "Tell the table" }).click();
  await expect(promisesOf(host).filter({ hasText: WORDS })).toContainText("Kept");

  await bystander.openTab("History");
  await expect(bystander.page.getByText(/said that .* kept a promise\./).first()).toBeVisible();
  await expect(bystander.page.getByText(/broke a promise to/).first()).toBeVisible();
  await bystander.page.reload();
  expect(await bystander.page.content()).not.toContain("gossip about");
});
