// One student's side of a table of Promotion.

import { expect, type Page } from "@playwright/test";

export class Player {
  readonly ask;
  readonly hand;
  readonly middle;

  constructor(
    readonly name: string,
    readonly page: Page,
  ) {
    this.ask = page.getByRole("region", { name: "What you are asked" });
    this.hand = page.getByRole("region", { name: "Your hand" }).getByRole("button");
    this.middle = page.getByRole("region", { name: "The card in play" });
  }

  button(name: string | RegExp) {
    return this.ask.getByRole("button", { name, exact: true });
  }

  seatOf({ name }: Player) {
    return this.page.getByRole("group", { name, exact: true });
  }

  cards() {
    return this.hand.evaluateAll((cards) => cards.map((card) => card.ariaLabel!));
  }

  async pick(card: string) {
    await this.hand
      .and(this.page.getByLabel(card, { exact: true }))
      .first()
      .click();
  }

  async play(card: string) {
    await this.pick(card);
    await this.button("Play").click();
  }

  async passTurn() {
    await this.button("Pass").click();
    await this.button("Pass the turn").click();
    await expect(this.ask).not.toContainText("without playing");
  }

  /** Presses a button's key, once the button itself would take a click. */
  async press(key: string, button: string | RegExp) {
    await this.button(button).click({ trial: true });
    // The focus stays in the message box after a line is sent, and keys are then text.
    if (await this.page.getByLabel("Message").and(this.page.locator(":focus")).count())
      await this.page.keyboard.press("Escape");
    await this.page.keyboard.press(key);
  }

  async openTab(name: "Talk" | "Deals" | "History") {
    await this.page
      .getByRole("group", { name: "Side panel" })
      .getByRole("button", { name })
      .click();
  }

  /** The composer, in the Deals tab. */
  get composer() {
    return this.page.getByRole("region", { name: "Make an offer" });
  }

  /** The offer beside the board, waiting for this player. */
  get offer() {
    return this.page.getByRole("region", { name: "An offer for you" });
  }

  /** Starts an offer by a click on the player. */
  async approach({ name }: Player) {
    await this.page.getByRole("button", { name: `Make ${name} an offer` }).click();
  }

  async choose(group: "To" | "You give", name: string) {
    await this.composer
      .getByRole("group", { name: group })
      .getByRole("button", { name })
      .first()
      .click();
  }
}

/** Waits until one of them is asked to take a turn. */
export async function whoseTurn(players: Player[]) {
  let active: Player | undefined;
  await expect
    .poll(
      async () => {
        const asked = await Promise.all(players.map(({ ask }) => ask.innerText()));
        active = players[asked.findIndex((text) => text.startsWith("Your turn."))];
        return active?.name;
      },
      { intervals: [100] },
    )
    .toBeDefined();
  return active!;
}

export const allBut = (players: Player[], one: Player) =>
  players.filter((player) => player !== one) as [Player, Player, Player];

/** Everyone passes, keeping a Collaborate and these cards, until a turn comes that is `wanted`. */
export async function passUntil(
  players: Player[],
  kept: string[],
  wanted: (player: Player, cards: string[]) => boolean,
) {
  for (;;) {
    const player = await whoseTurn(players);
    const cards = await player.cards();
    if (cards.length === 9) {
      await player.pick(
        cards.findLast((card) => !["Collaborate", ...kept].includes(card)) ?? cards[8]!,
      );
      await player.button("Discard").click();
      await expect(player.hand).toHaveCount(8);
    }
    if (wanted(player, await player.cards())) return player;
    await player.passTurn();
  }
}

/** For a card that names these players or could win, which waits longer for them. */
export async function letItStand(called: Player[]) {
  await Promise.all(called.map((player) => player.press("Space", "Let it stand")));
}

const TABLE_VOTES = ["Broker", "Humor", "Presentation"];

/** Passes until it is the turn of someone who can put a card to the whole table. */
export async function reachTableVote(players: Player[], kept: string[] = []) {
  const isVote = (card: string) => TABLE_VOTES.includes(card);
  const actor = await passUntil(players, [...TABLE_VOTES, ...kept], (_, cards) =>
    cards.some(isVote),
  );
  const voters = allBut(players, actor);
  const card = (await actor.cards()).find(isVote)!;
  async function openVote() {
    await actor.play(card);
    await expect(voters[0].button("Up")).toBeVisible();
  }
  return { actor, voters, card, openVote };
}
