import type { Page } from "@playwright/test";
import {
  alliances,
  answer,
  call,
  openAlliances,
  openTab,
  press,
  propose,
} from "../support/alliances";
import { expectAccessible } from "../support/axe";
import { expect, test } from "../support/class";
import { allBut, passUntil, Player, reachTableVote, whoseTurn } from "../support/promotion-player";

const NAMES = ["Amara", "Bruno", "Chloé", "Dmitri"] as const;
const WORDS = "I will <b>never</b> gossip about {3}";

/** All that the server would put in this page on a reload, whether shown or not. */
const pageAsSent = (page: Page) => page.evaluate(async () => (await fetch(location.href)).text());
const promisesOf = ({ page }: Player) =>
  page.getByRole("region", { name: "Your promises" }).getByRole("listitem");

test("alliances and promises are made, kept and broken, and seen only by whom they may be", async ({
  classroom,
}) => {
  const pages = await classroom.joinAll(NAMES);
  await classroom.launch({ options: { Timers: "Off" } });
  const players = pages.map((page, index) => new Player(NAMES[index]!, page));

  await test.step("an open alliance is seen by all, and a secret one and its talk by its members", async () => {
    const [amara, bruno, chloe, dmitri] = pages;
    await propose(amara, ["Bruno", "Chloé"], "The <b>Board</b>");
    await expect(call(bruno)).toContainText("Amara invited you");
    await expectAccessible(bruno, "An invitation");
    await answer(bruno, "Join");
    await answer(chloe, "Later");
    await expect(openAlliances(dmitri)).toContainText(/The <b>Board<\/b>.*Amara and.*Bruno/);
    await expect(classroom.instructor.getByText(/^Allies:/)).toBeVisible();
    await openTab(chloe, "Deals");
    await alliances(chloe).getByRole("button", { name: "Decline" }).click();

    await propose(bruno, ["Dmitri"], "Quiet Coup", true);
    await answer(dmitri, "Join");
    await dmitri
      .getByRole("combobox", { name: "To" })
      .selectOption("Only the alliance “Quiet Coup”");
    await dmitri.getByLabel("Message").fill("Amara is next");
    await press(dmitri, "Send");
    await openTab(bruno, "Talk");
    await expect(bruno.getByRole("log", { name: "Talk" })).toContainText("Amara is next");
    for (const page of [amara, classroom.instructor]) {
      const sent = await pageAsSent(page);
      expect(sent).toContain("Board");
      expect(sent).not.toMatch(/Quiet Coup|Amara is next/);
    }

    await openTab(bruno, "Deals");
    await bruno
      .getByRole("article", { name: "Board" })
      .getByRole("button", { name: "Leave" })
      .click();
    await press(bruno, "Leave the alliance");
    await expect(openAlliances(dmitri)).toBeHidden();
    await openTab(chloe, "History");
    await expect(chloe.getByRole("log", { name: "History" })).toContainText("That ended it.");
  });

  await test.step("promises are bargained over, recalled, broken and marked, and words stay with their two sides", async () => {
    const host = await whoseTurn(players);
    const others = allBut(players, host);
    const [guest, bystander] = others;

    await host.approach(guest);
    await host.composer.getByLabel("Add a promise").selectOption("Something else…");
    await expect(host.composer.getByRole("button", { name: "Send offer" })).toBeDisabled();
    await host.composer.getByLabel("The promise, in your own words").fill(WORDS);
    await host.composer.getByLabel("Ask for a promise").selectOption("Vote Up on my next play");
    await host.composer.getByRole("button", { name: "Send offer" }).click();

    await expect(guest.offer).toContainText(`A promise “${WORDS}”`);
    await expectAccessible(guest.page, "An offer before any card is played");
    await guest.offer.getByRole("button", { name: "Counter" }).click();
    await expect(guest.composer.getByLabel("The promise, in your own words")).toHaveValue(WORDS);
    await guest.composer.getByLabel("Add a promise").selectOption("Join their next Collaborate");
    await guest.composer.getByRole("button", { name: "Send counter-offer" }).click();
    await expect(host.offer).toContainText("next Collaborate");
    await host.offer.getByRole("button", { name: "Accept" }).click();
    await expect(promisesOf(guest)).toContainText([/never.*Open/, /next Collaborate.*Open/]);

    await host.play("Collaborate");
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
    expect(await pageAsSent(guest.page)).toContain("gossip about");
    expect(await pageAsSent(bystander.page)).not.toContain("gossip about");
  });

  await test.step("a vote is bargained for while it is open, and the promise is about that ballot", async () => {
    const { actor, voters, card, openVote } = await reachTableVote(players, ["Challenge"]);
    const [bought, rival, swayed] = voters;
    await openVote();
    await actor.button("Ask for votes").click();
    await actor.choose("To", bought.name);
    await actor.composer.getByLabel("Add a promise").selectOption("Vote Up on their next play");
    await actor.composer.getByRole("button", { name: "Send offer" }).click();
    await expect(bought.offer).toContainText(new RegExp(`to vote Up on.*${actor.name}.*${card}`));
    await bought.offer.getByRole("button", { name: "Accept" }).click();
    await expect(bought.ask).toContainText("You promised to vote Up");
    await expect(rival.middle).toContainText("a word before the vote");

    await rival.approach(swayed);
    await rival.composer.getByRole("button", { name: "Send offer" }).click();
    await expect(swayed.offer).toContainText(new RegExp(`to vote against.*${actor.name}.*${card}`));
    await swayed.button("Up").click();
    await expect(swayed.offer).toBeHidden();

    for (const voter of [bought, rival]) await voter.button("Up").click();
    await expect(promisesOf(actor).filter({ hasText: card })).toContainText("Kept");
  });

  await test.step("a card that is held open and blocked can still be read", async () => {
    const kept = ["Challenge"];
    const challenger = await passUntil(players, kept, (_, cards) => cards.includes("Challenge"));
    const actor = await passUntil(
      players,
      kept,
      (player, cards) => player !== challenger && cards.includes("Collaborate"),
    );
    await actor.play("Collaborate");
    await challenger.button("Wait").click();
    await expect(challenger.button("Let it stand")).toBeVisible();
    await expect(actor.middle).toContainText("Someone asked for more time");
    await challenger.press("c", "Challenge");
    for (const { middle } of players) await expect(middle).toContainText("Challenged");
    await expect(actor.page).toHaveTitle(/Challenge\?/);
    await actor.button("Let it go").click();
    await expect(actor.middle).toContainText("Blocked");
    await expectAccessible(actor.page, "A blocked card");
  });
});
