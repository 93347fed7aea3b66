import type { Page } from "@playwright/test";
import { expectAccessible } from "../support/axe";
import { expect, test, type Classroom } from "../support/class";
import { download } from "../support/download";
import { allBut, letItStand, passUntil, Player, whoseTurn } from "../support/promotion-player";

const NAMES = ["Ana", "Ben", "Chen", "Dara"];
/** From 3 Status, each of these reaches 4 if everyone votes Up. */
const STATUS_VOTES = ["Broker", "Humor", "Outfit"];

/** As on a busy laptop. A key must still work as soon as its button does. */
function slowSound(page: Page) {
  return page.evaluate(() => {
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      for (const until = Date.now() + 300; Date.now() < until;);
      return resume.call(this);
    };
  });
}

/** Four students, each one Power and one Status short of the goal. */
async function seatFour(classroom: Classroom) {
  const pages = await classroom.joinAll(NAMES);
  const starts = NAMES.flatMap((_, index) => [
    [`Power of seat ${index + 1}`, "3"],
    [`Status of seat ${index + 1}`, "3"],
  ]);
  await classroom.launch({
    options: { Timers: "Relaxed", Goal: "4", "Unequal start": true, ...Object.fromEntries(starts) },
  });
  return pages.map((page, index) => new Player(NAMES[index]!, page));
}

test("four students play to a win while the console follows, and the chart downloads", async ({
  classroom,
}) => {
  const players = await seatFour(classroom);
  const { instructor } = classroom;
  const feed = instructor.getByRole("complementary", { name: "Feed" });
  let reloads = 0;
  instructor.on("load", () => reloads++);

  const active = await whoseTurn(players);
  const [friend, rival, bystander] = allBut(players, active);

  await test.step("the table fits a laptop, and is accessible in light and dark", async () => {
    const { page } = active;
    await active.pick("Collaborate");
    const size = () =>
      page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
    expect(await size()).toEqual([1366, 768]);
    await expectAccessible(page, "A turn, with a card picked");
    await page.keyboard.press("Escape");
    await expect(active.button("Make a deal")).toBeVisible();
  });

  await test.step("a phone counts talk that is out of sight", async () => {
    const { page } = active;
    await page.setViewportSize({ width: 390, height: 844 });
    await friend.page.getByLabel("Message").fill("Over here");
    await friend.page.getByLabel("Message").press("Enter");
    await expect(page.getByRole("button", { name: "Talk 1" })).toBeInViewport({ ratio: 1 });
    await active.openTab("Talk");
    await expect(page.getByRole("log", { name: "Talk" }).getByText("Over here")).toBeInViewport();
    await expect(page.getByRole("button", { name: "Talk", exact: true })).toBeVisible();
    await page.setViewportSize({ width: 1366, height: 768 });
  });

  await test.step("counts are hidden from the table, and cards shown to one seat", async () => {
    await friend.page.getByRole("main").getByRole("button", { name: "Hide my counts" }).click();
    await expect(rival.seatOf(friend).getByRole("img", { name: "Power hidden" })).toBeVisible();
    await expect(friend.seatOf(friend).getByRole("img", { name: "3 Power" })).toBeVisible();
    await friend.page.getByRole("main").getByRole("button", { name: "Show my counts" }).click();
    await expect(rival.seatOf(friend).getByRole("img", { name: "3 Power" })).toBeVisible();

    await friend.openTab("Deals");
    await friend.page.getByRole("button", { name: "Show cards" }).click();
    const dialog = friend.page.getByRole("dialog", { name: "Show cards" });
    await dialog.getByRole("button", { name: "Collaborate" }).first().click();
    await dialog.getByRole("button", { name: active.name }).click();
    await dialog.getByRole("button", { name: "Show", exact: true }).click();
    await expect(active.seatOf(friend)).toContainText("Showed Collaborate");
    await expect(rival.seatOf(friend)).not.toContainText("Showed");
  });

  await test.step("an offer is withdrawn, and another declined", async () => {
    await friend.pick("Collaborate");
    await friend.choose("To", rival.name);
    await expect(friend.composer.getByRole("status")).toContainText("in your turn, or in theirs");
    await friend.composer.getByRole("button", { name: "Cancel" }).click();
    const offerGift = async () => {
      await friend.pick("Collaborate");
      await friend.approach(active);
      await friend.composer.getByRole("button", { name: "Offer as a gift" }).click();
      await expect(active.offer).toContainText("Collaborate");
    };
    await offerGift();
    await friend.page.getByRole("button", { name: "Withdraw" }).click();
    await expect(active.offer).toBeHidden();
    await offerGift();
    await active.offer.getByRole("button", { name: "Decline" }).click();
    await expect(friend.page.getByRole("button", { name: "Withdraw" })).toBeHidden();
    await expect(friend.hand).toHaveCount(4);
  });

  await test.step("a counter-offer is cancelled, withdrawn and made again, and the cards change hands", async () => {
    const [activeHeld, rivalHeld] = [await active.cards(), await rival.cards()];
    const [given, taken] = [activeHeld.at(-1)!, rivalHeld.at(-1)!];

    await active.approach(rival);
    await active.composer.getByLabel("Ask for a card").selectOption({ label: taken });
    await active.composer.getByRole("button", { name: "Send offer" }).click();

    const counter = rival.offer.getByRole("button", { name: "Counter" });
    async function sendCounter() {
      await counter.click();
      await rival.composer.getByLabel("Ask for a card").selectOption({ label: given });
      await rival.composer.getByRole("button", { name: "Send counter-offer" }).click();
      await expect(active.offer).toContainText("Counter-offer from");
      await expect(rival.offer).toBeHidden();
    }
    await counter.click();
    await expect(rival.offer).toBeHidden();
    await rival.composer.getByRole("button", { name: "Cancel" }).click();
    await sendCounter();
    await rival.page.getByRole("button", { name: "Withdraw" }).click();
    await expect(active.offer).toBeHidden();
    await sendCounter();
    await expect(bystander.offer).toBeHidden();
    await expect(rival.page.getByRole("button", { name: "Withdraw" })).toBeInViewport();
    await active.openTab("History");
    await expect(active.page.getByText("counter-offer").first()).toBeVisible();
    await active.offer.getByRole("button", { name: "Accept" }).click();

    await expect(feed).toContainText(
      new RegExp(`${rival.name} traded with\\s+${active.name}: 1 card for 1 card`),
    );
    const sorted = async (player: Player) => (await player.cards()).sort();
    await expect.poll(() => sorted(active)).toEqual(activeHeld.with(-1, taken).sort());
    await expect.poll(() => sorted(rival)).toEqual(rivalHeld.with(-1, given).sort());
    await expect(rival.offer).toBeHidden();
  });

  const winner = await passUntil(players, STATUS_VOTES, (_, cards) =>
    cards.some((card) => STATUS_VOTES.includes(card)),
  );
  const others = allBut(players, winner);

  await test.step("a sealed vote outlasts a reload, and typing casts no ballot", async () => {
    const card = (await winner.cards()).find((each) => STATUS_VOTES.includes(each))!;
    const [reloader, typist, clicker] = others;
    await slowSound(reloader.page);
    await winner.play(card);
    await expect(feed).toContainText(`${winner.name} played ${card}`);

    await reloader.press("u", "Up");
    await expect(reloader.ask).toContainText("You voted Up");
    await reloader.page.reload();
    await expect(reloader.middle.getByRole("img", { name: "Up", exact: true })).toHaveCount(1);
    await expect(winner.middle.getByRole("img", { name: "Has voted" })).toHaveCount(1);
    await expect(winner.middle.getByRole("img", { name: "Up", exact: true })).toHaveCount(0);

    await typist.openTab("Talk");
    await typist.page.getByLabel("Message").pressSequentially("d 1");
    await expect(typist.page.getByLabel("Message")).toHaveValue("d 1");
    await typist.button("Up").click();
    await clicker.button("Up").dblclick();

    await expect(winner.middle.getByRole("img", { name: "Up", exact: true })).toHaveCount(3);
    await expect(feed).toContainText(new RegExp(`${card}: 3 Up .* 0 Down`));
  });

  await test.step("two offer to join a Collaborate, and the one who is picked wins it for its player", async () => {
    const [withOne, withTwo, decliner] = others;
    await passUntil(players, STATUS_VOTES, (player) => player === winner);
    await winner.play("Collaborate");
    for (const { page } of others) await expect(page).toHaveTitle(/Challenge\?/);
    await expect(decliner.ask).toContainText(`could win the game for`);
    await letItStand(others);

    await withOne.button("Join with Collaborate").click();
    await expect(withTwo.ask).toContainText("Join");
    await withTwo.hand.nth(1).click();
    await withTwo.page.keyboard.press("3");
    await withTwo.press("Enter", /^Join with .+ and /);
    await decliner.button("Don’t join").click();

    await winner.page.getByRole("button", { name: `Pick ${withTwo.name}` }).click();
    await winner.button("Confirm").click();
    await expect(decliner.middle).toContainText(`${withTwo.name} joined`);
    for (const player of players) {
      await expect(player.page.getByRole("region", { name: "The result" })).toContainText(
        `${player === winner ? "You" : winner.name} won the promotion`,
      );
    }
    await expect(decliner.seatOf(winner).getByRole("img", { name: "4 Power" })).toBeVisible();
    await expect(instructor.getByRole("listitem", { name: "Table 1" })).toContainText(
      `${winner.name} won the promotion`,
    );
    expect(reloads).toBe(0);
  });

  await test.step("the chart downloads as PNG and as SVG", async () => {
    await classroom.step("Debrief");
    await instructor
      .getByRole("navigation", { name: "Whose charts" })
      .getByRole("link", { name: "Table 1" })
      .click();
    await expect(instructor.getByRole("heading", { name: "Table 1", level: 2 })).toBeVisible();
    const chart = "Power and Status over time, table 1";
    const save = async (name: string) => {
      await instructor.getByTitle(`Download ${chart}`).click();
      return download(instructor.getByRole("link", { name }));
    };
    const { buffer: png } = await save("Download PNG");
    expect(png.subarray(1, 4).toString()).toBe("PNG");
    const svg = (await save("Download SVG")).buffer.toString();
    for (const word of ["<svg", "Power", "Status", ...NAMES]) expect(svg).toContain(word);
  });
});
