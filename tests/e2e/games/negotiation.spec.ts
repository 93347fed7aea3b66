import { answer, propose } from "../support/alliances";
import { expect, test } from "../support/class";
import { Player, reachTableVote } from "../support/promotion-player";

const NAMES = ["Ana", "Ben", "Chen", "Dara"];

test("a three-way deal, an alliance, a vote and a broken promise reach the console without a reload", async ({
  classroom,
}) => {
  const pages = await classroom.joinAll(NAMES);
  await classroom.launch({ options: { Timers: "Off" } });
  const players = pages.map((page, index) => new Player(NAMES[index]!, page));
  const { actor, voters, openVote } = await reachTableVote(players);
  const [loyal, traitor, outsider] = voters;

  const wall = classroom.instructor;
  const card = wall.getByRole("listitem", { name: "Table 1" });
  const feed = wall.getByRole("complementary", { name: "Feed" });
  const close = await wall.context().newPage();
  await close.goto(`${wall.url()}/1`);
  const panel = (name: string) => close.getByRole("region", { name, exact: true });
  let reloads = 0;
  for (const page of [wall, close]) page.on("load", () => reloads++);

  await test.step("one player buys two votes, with cards and with a promise against the fourth", async () => {
    await actor.openTab("Deals");
    for (const partner of [loyal, traitor]) {
      await actor.choose("To", partner.name);
      await actor.choose("You give", "Collaborate");
      await actor.composer.getByLabel("Ask for a card").selectOption({ label: "Collaborate" });
      await actor.composer
        .getByLabel("Add a promise")
        .selectOption(`Vote against ${outsider.name}’s next play`);
      await actor.composer.getByLabel("Ask for a promise").selectOption("Vote Up on my next play");
      await actor.composer.getByRole("button", { name: "Send offer" }).click();
      await partner.offer.getByRole("button", { name: "Accept" }).click();
      await expect(feed).toContainText(new RegExp(`${actor.name} traded with\\s+${partner.name}`));
    }
    await expect(panel("Trades").getByRole("listitem")).toHaveCount(2);
    await expect(panel("Promises").getByRole("listitem")).toHaveCount(4);
    await expect(panel("Promises")).not.toContainText(outsider.name);
  });

  await test.step("the three declare an alliance", async () => {
    await propose(actor.page, [loyal.name, traitor.name], "The Board");
    for (const { page } of [loyal, traitor]) await answer(page, "Join");
    for (const { name } of [actor, loyal, traitor])
      await expect(card.getByRole("list", { name: "Coalitions" })).toContainText(name);
    await expect(panel("Coalitions")).toContainText("The Board");
  });

  await test.step("ballots are counted while sealed, and then shown by voter", async () => {
    await openVote();
    await loyal.button("Up").click();
    await traitor.button("Down").click();
    await expect(panel("Votes")).toContainText("2 of 3");
    await expect(panel("Votes").getByRole("img", { name: /^(Up|Down)$/ })).toHaveCount(0);
    await outsider.button("Up").click();
    await expect(panel("Votes").getByRole("img", { name: /^(Up|Down)$/ })).toHaveCount(3);
    await expect(feed).toContainText(new RegExp(`1 Down from\\s*${traitor.name}`));
  });

  await test.step("the breach is flagged", async () => {
    await expect(card).toContainText(new RegExp(`Broken promise\\.\\s+${traitor.name}`));
    await expect(
      panel("Promises").getByRole("listitem").filter({ hasText: "Broken" }),
    ).toContainText(traitor.name);
    await expect(panel("Promises").getByRole("listitem").filter({ hasText: "Kept" })).toContainText(
      loyal.name,
    );
    expect(reloads).toBe(0);
  });
});
