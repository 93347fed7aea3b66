// Promotion's table in each kind of moment, on a small phone and a low laptop. With SHOTS=folder it
// also saves a picture of every screen.

import type { Locator, Page } from "@playwright/test";
import { memoize } from "es-toolkit";
import type { Card } from "@/lib/games/promotion/deck";
import type { Cards } from "@/lib/games/promotion/scenario";
import type { Promotion } from "@/lib/games/promotion/types";
import type { SeatScene } from "@/lib/live/screens";
import { LONGEST_MESSAGE } from "@/lib/tables/limits";
import { findGame } from "../../support/games";
import { expectAccessible } from "../support/axe";
import { expect, test, type Classroom } from "../support/class";
import { momentsOf, show, SURVEY, takeOverStream, tell, type Moment } from "../support/moments";
import { expectOneScreen, PHONE } from "../support/phone";
import { Player } from "../support/promotion-player";

type Scene = SeatScene<Promotion>;

const LAPTOP = { width: 1366, height: 640 };
const WORDS = "I will speak up for you at every meeting, whatever the others say. "
  .repeat(20)
  .slice(0, LONGEST_MESSAGE);
const KINDS = [
  ...["turn", "vote", "join", "partner", "pick", "give", "counter", "perform", "ending"],
  ...["challenge", "challenge called", "challenge called again"],
];

function kindOf(scene: SeatScene) {
  const { view, prompts, status } = scene as Scene;
  if (status !== "playing" || !view.question) return "ending";
  const { kind, called } = view.question;
  if (!prompts.some((prompt) => prompt.kind === kind && !prompt.optional))
    return `waiting for ${kind}`;
  if (kind === "vote" && view.question.asked.length < view.seats.length - 1) return "leaders’ vote";
  if (!called) return kind;
  return `${kind} called${view.play?.challengers.length ? " again" : ""}`;
}

const momentsAt = memoize((seats: number) =>
  momentsOf(findGame("promotion")!, {
    seats,
    options: { perform: true },
    games: 6,
    nameOf: kindOf,
  }),
);

/** A copy of the moment, without the offers that the bots happened to make, to add to. */
function copyOf(original: Moment | undefined) {
  const moment = structuredClone(original!) as Moment & { scene: Scene; content: Cards };
  const { scene } = moment;
  scene.view.offers = [];
  scene.prompts = scene.prompts.filter(({ kind }) => kind !== "offer");
  scene.alliances = [];
  // There is no table behind these moments to take a move.
  scene.view.own!.mayLobby = false;
  return { moment, scene, neighbour: (scene.seat % scene.occupants.length) + 1 };
}

/** As much as an offer can hold. No cards can be offered during a vote. */
function withWordyOffer(original: Moment | undefined) {
  const { moment, scene, neighbour } = copyOf(original);
  const { seat } = scene;
  const cards: Card[] =
    scene.view.question?.kind === "vote"
      ? []
      : ["outside-offer", "presentation", "opportunity", "collaborate"];
  scene.userTexts.pledge = WORDS;
  scene.view.offers.push({
    id: "wordy",
    from: neighbour,
    to: seat,
    give: [...cards, ...cards],
    take: [...cards, ...cards],
    promise: { kind: "words", label: "pledge" },
    inReturn: { kind: "leave-alone" },
  });
  const choices = [{ type: "accept" }, { type: "pass" }] as const;
  scene.prompts.push({ id: "wordy", seat, kind: "offer", choices: [...choices], optional: false });
  return moment;
}

function withInvitation(original: Moment | undefined) {
  const { moment, scene, neighbour } = copyOf(original);
  const invitations = [{ from: neighbour, to: scene.seat }];
  scene.alliances = [
    { id: "a", name: "The Board", secret: false, members: [neighbour], invitations },
  ];
  return moment;
}

/** With the longest words that the editor allows, and one card over the limit. */
function withLongWords(original: Moment | undefined) {
  const { moment, scene } = copyOf(original);
  const { words, ...cards } = moment.content;
  scene.view.words = Object.assign(words, { power: "Accreditable", status: "Recognitions" });
  for (const card of Object.values(cards)) card.title = `${card.title} the whole ward`.slice(0, 20);
  const own = scene.view.seats[scene.seat - 1]!;
  own.hand = [...own.hand!, ...(Object.keys(cards) as Card[])].slice(0, 9);
  return moment;
}

/** Bots seldom fill a hand at a large table, so a turn is made into a discard. */
function asDiscard(turn: Moment | undefined) {
  const moment = withLongWords(turn);
  const { view, seat } = moment.scene;
  view.question!.kind = "discard";
  const choices = view.seats[seat - 1]!.hand!.map((card) => ({ type: "discard" as const, card }));
  moment.scene.prompts = [{ id: "discard", seat, kind: "discard", choices, optional: false }];
  return moment;
}

async function sitDown(classroom: Classroom, size: typeof PHONE) {
  const page = await classroom.laptop();
  await page.setViewportSize(size);
  await takeOverStream(page);
  return new Player("Amara", await classroom.join("Amara", page));
}

async function shoot(page: Page, screen: string) {
  const folder = process.env.SHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${screen.replace(/\W+/g, "-")}.png` });
}

async function expectOnTop(button: Locator) {
  await expect(button).toBeInViewport({ ratio: 1 });
  const onTop = await button.evaluate((part) => {
    const { left, bottom, width } = part.getBoundingClientRect();
    return part.contains(document.elementFromPoint(left + width / 2, bottom - 2));
  });
  expect(onTop).toBe(true);
}

const aSeat = (page: Page, name: RegExp) => page.getByRole("button", { name }).last();

test("Promotion keeps to one screen of a phone", async ({ classroom }) => {
  const player = await sitDown(classroom, PHONE);
  const { page } = player;
  for (const seats of [4, 6]) {
    async function check(screen: string) {
      await expectOneScreen(page, `${seats} seats: ${screen}`);
      await shoot(page, `promotion ${seats} ${screen}`);
    }
    const moments = momentsAt(seats);
    expect.soft([...moments.keys()]).toEqual(expect.arrayContaining(KINDS));
    for (const [kind, moment] of moments) {
      await show(page, moment, kind === "ending" ? { afterGame: SURVEY } : {});
      await check(kind);
    }

    await show(page, copyOf(moments.get("turn")).moment);
    for (const [index, card] of (await player.hand.all()).entries()) {
      await card.click();
      await check(`card ${index + 1} picked`);
    }
    await player.button("Offer").click();
    await check("a card to offer");
    await aSeat(page, /an offer$/).click();
    await expectOnTop(player.composer.getByText("Offer as a gift"));
    await check("a gift");

    await show(page, withWordyOffer(moments.get("turn")));
    await check("a wordy offer in a turn");
    await show(page, asDiscard(moments.get("turn")));
    await player.hand.last().click();
    await expect(player.button("Discard")).toBeEnabled();
    await check("a discard");
    await show(page, withInvitation(moments.get("vote")));
    await check("an invitation in a vote");
    await show(page, withWordyOffer(moments.get("vote")));
    await check("a wordy offer in a vote");
    await player.offer.getByRole("button", { name: "Counter" }).click();
    await check("a counter-offer in a vote");
    await player.composer.getByRole("button", { name: "Cancel" }).click();
    await expect(player.composer).toBeHidden();
    await expect(player.offer).toBeInViewport({ ratio: 1 });

    for (const kind of ["turn", "vote", "partner", "challenge called", "ending"]) {
      await show(page, withLongWords(moments.get(kind)));
      await check(`long words: ${kind}`);
      await expect(page.getByRole("main")).not.toContainText(/Power|Status/);
    }
  }
  await show(page, withWordyOffer(momentsAt(4).get("vote")));
  await expectAccessible(page, "An offer during a vote, on a phone");
});

test("on a laptop, an offer and a bot’s words leave the board clear", async ({ classroom }) => {
  const player = await sitDown(classroom, LAPTOP);
  const { page } = player;
  const boxesOf = (parts: Locator[]) =>
    Promise.all(parts.map(async (part) => (await part.boundingBox())!));
  type Box = Awaited<ReturnType<typeof boxesOf>>[number];
  function overlap(a: Box, b: Box) {
    const apart = (start: "x" | "y", size: "width" | "height") =>
      a[start] + a[size] <= b[start] || b[start] + b[size] <= a[start];
    return !apart("x", "width") && !apart("y", "height");
  }

  for (const seats of [4, 5, 6]) {
    const moments = momentsAt(seats);
    for (const kind of ["turn", "vote"]) {
      await show(page, withWordyOffer(moments.get(kind)));
      await expect(player.offer).toContainText(WORDS);
      await expect(player.offer).toBeInViewport({ ratio: 1 });
      await expect(player.offer.getByText("You give")).toBeInViewport({ ratio: 1 });
      const [offer, board] = await boxesOf([player.offer, page.getByRole("main")]);
      expect(overlap(offer!, board!)).toBe(false);
      await expect(page.getByLabel("Message")).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(LAPTOP.height);
      await shoot(page, `laptop ${seats} wordy offer ${kind}`);
    }
    await player.offer.getByRole("button", { name: "Counter" }).click();
    await expectOnTop(player.composer.getByText("Cancel"));
    await shoot(page, `laptop ${seats} counter`);

    const moment = withLongWords(moments.get("vote"));
    await show(page, moment);
    const { seat: to } = moment.scene;
    const others = moment.scene.view.seats.filter(({ seat }) => seat !== to);
    const words = "You need one more point, and everyone here should know it.";
    const line = moment.journal.findLast((item) => item.kind === "line")!;
    const lines = others.map(({ seat: by }) => ({
      ...line,
      said: { by, to, words, aside: false },
    }));
    await tell(page, moment, lines);
    const bubbles = page.locator("[data-speech]:visible");
    await expect(bubbles).toHaveText(others.map(() => /To.*you.*everyone here/));
    // They show for only ten seconds, so each is measured once, and first.
    const spoken = await boxesOf(await bubbles.all());
    expect(spoken).toHaveLength(others.length);
    await shoot(page, `laptop ${seats} speech`);
    const plates = await page.getByRole("region", { name: "Seats" }).getByRole("group").all();
    for (const part of await boxesOf([player.middle, player.ask, ...plates]))
      for (const bubble of spoken) expect.soft(overlap(bubble, part), `${seats} seats`).toBe(false);
  }
});

test("a card calls for attention only when it names the player or could win", async ({
  classroom,
}) => {
  const { page, ask } = await sitDown(classroom, LAPTOP);
  const moments = momentsAt(4);
  await show(page, copyOf(moments.get("challenge called")).moment);
  await expect(page).toHaveTitle(/^● Challenge\?/);
  await expect(ask.getByRole("button")).toHaveText([/^Let it stand/, /^Wait/, /^Challenge/]);
  await shoot(page, "laptop called");
  await show(page, copyOf(moments.get("challenge")).moment);
  await expect(page).toHaveTitle(/^Table/);
  await expect(ask.getByRole("button")).toHaveText([/^Wait/, /^Challenge/]);
  await shoot(page, "laptop quiet");
});
