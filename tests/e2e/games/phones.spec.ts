// Each phase of each game, at its smallest and its largest table, on a small phone. With
// SHOTS=folder it also saves a picture of every screen. Promotion is in promotion-screens.spec.ts.

import type { Page } from "@playwright/test";
import type { SeatScene } from "@/lib/live/screens";
import { findGame } from "../../support/games";
import { expectAccessible } from "../support/axe";
import { expect, test, type Classroom } from "../support/class";
import { GOSSIP_WITH_A_TIE } from "../support/gossip-tie";
import { momentsOf, show, SURVEY, takeOverStream } from "../support/moments";
import { expectOneScreen, faultsOn, PHONE } from "../support/phone";

interface Walk {
  game: string;
  options?: object;
  /** Tables with a layout of their own, besides the smallest and the largest. */
  sizes?: number[];
  /** How many simulated games it takes to meet every kind of moment. */
  games: number;
  /** The kinds that must be met, so that the walk cannot quietly grow shorter. */
  meets: string[];
  /** By the kind of moment: buttons that change the layout. Each is pressed in turn. */
  presses?: Record<string, (string | RegExp)[]>;
}

const CASE = {
  games: 2,
  meets: ["preparing", "bargaining", "last-call", "ending"],
  presses: { preparing: ["Plan and questions"], bargaining: ["Make an offer"] },
};

const WALKS: Walk[] = [
  {
    game: "office-gossip",
    games: 3,
    meets: ["briefing", "whisper", "point", "reveal", "verdict", "job", "ending"],
    presses: {
      briefing: ["Show my role"],
      whisper: ["Show my cards", /^(No Comment|Slander|\d Brownie)/],
      point: ["Show my cards"],
    },
  },
  {
    game: "cook-the-books",
    options: { roamingAuditors: true },
    sizes: [3],
    games: 3,
    meets: ["briefing", "acting", "ending"],
    presses: {
      briefing: ["Open your file"],
      acting: [/^Audit/, "Play face down", "Open your file"],
      voting: [/^Maximilian/, "Open your file"],
    },
  },
  ...["roaster", "job-offer", "festivals", "gasworks"].map((game) => ({ game, ...CASE })),
];

/** The phase, and what the seat is asked in it. */
function kindOf({ view, prompts, status }: SeatScene) {
  if (status !== "playing") return "ending";
  const { phase, question } = view as { phase?: string; question?: { kind: string } };
  const asked = [...new Set(prompts.map(({ kind }) => kind))];
  return `${phase ?? question?.kind ?? "play"}: ${asked.join(" ") || "waiting"}`;
}

const isInvited = ({ alliances, seat, status }: SeatScene) =>
  status === "playing" &&
  alliances.some(({ invitations }) => invitations.some(({ to }) => to === seat));

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).first();

async function joinOnPhone(classroom: Classroom) {
  const page = await classroom.laptop();
  await page.setViewportSize(PHONE);
  await takeOverStream(page);
  return classroom.join("Amara", page);
}

async function check(page: Page, screen: string) {
  await expectOneScreen(page, screen);
  const folder = process.env.SHOTS;
  if (folder) await page.screenshot({ path: `${folder}/${screen.replace(/\W+/g, "-")}.png` });
}

for (const { game: id, options = {}, sizes = [], games, meets, presses = {} } of WALKS) {
  const game = findGame(id)!;
  test(`${game.about.title} keeps to one screen of a phone`, async ({ classroom }) => {
    const page = await joinOnPhone(classroom);
    for (const seats of [game.about.seats.min, ...sizes, game.about.seats.max]) {
      const nameOf = (scene: SeatScene) => (isInvited(scene) ? "invited" : kindOf(scene));
      const moments = momentsOf(game, {
        seats,
        options,
        games,
        nameOf,
        firsts: !game.about.freeForm,
      });
      expect
        .soft([...moments.keys()].flatMap((kind) => kind.split(/:? /)))
        .toEqual(expect.arrayContaining(meets));
      for (const [kind, moment] of moments) {
        const screen = `${id} ${seats} ${kind}`;
        await show(page, moment, kind.startsWith("ending") ? { afterGame: SURVEY } : {});
        await check(page, screen);
        const [phase = "", asked] = kind.split(/[:,] /);
        const names = asked === phase || game.about.freeForm ? presses[phase] : [];
        for (const [step, name] of (names ?? []).entries()) {
          await button(page, name).click();
          await check(page, `${screen} ${step + 1}`);
        }
      }
    }
  });
}

test("a tie in Office Gossip keeps to one screen of a phone", async ({ classroom }) => {
  const page = await joinOnPhone(classroom);
  for (const seats of [5, 13]) {
    const search = { seats, options: { littlePeople: true }, games: 1, nameOf: kindOf };
    const moments = momentsOf(GOSSIP_WITH_A_TIE, search);
    for (const kind of ["tie: tie", "tie: waiting"]) {
      await show(page, moments.get(kind)!);
      await check(page, `office-gossip ${seats} ${kind}`);
    }
  }
});

function pointing() {
  const search = { seats: 13, options: {}, games: 1, nameOf: kindOf };
  return momentsOf(findGame("office-gossip")!, search).get("point: point")!;
}

test("sheets, the menu and an invitation leave the question clear", async ({ classroom }) => {
  const page = await joinOnPhone(classroom);
  const moment = pointing();
  const { seat } = moment.scene;
  const from = (seat % 13) + 1;
  moment.scene.alliances = [
    {
      id: "a",
      name: "The Fridge",
      secret: false,
      members: [from],
      invitations: [{ from, to: seat }],
    },
  ];
  await show(page, moment);
  await check(page, "frame invitation");
  await expectAccessible(page, "Office Gossip on a phone");
  await button(page, "Read").click();
  await expect(button(page, "Join")).toBeInViewport({ ratio: 1 });
  await check(page, "frame deals");
  await button(page, "History").click();
  await expect(page.getByRole("log", { name: "History" })).toBeVisible();
  await check(page, "frame history");

  await button(page, "Talk").click();
  await page.getByLabel("Message").fill("Half a thought");
  await expect(button(page, "Send")).toBeInViewport({ ratio: 1 });
  await check(page, "frame talk");
  await page.locator("#question").click();
  await expect(page.getByLabel("Message")).toBeHidden();
  await button(page, "Talk").click();
  await expect(page.getByLabel("Message")).toHaveValue("Half a thought");

  await button(page, "Menu").click();
  await check(page, "frame menu");
  await expectAccessible(page, "A sheet and the menu");
  await button(page, "Leave").click();
  await expect(page.getByRole("dialog")).toContainText("Sign Amara out");
  await button(page, "Cancel").click();
  await expect(button(page, "Rules")).toBeHidden();
});

test("the check itself finds what is covered, cut off, off the screen or too small", async ({
  classroom,
}) => {
  const page = await joinOnPhone(classroom);
  await show(page, pointing());
  expect(await faultsOn(page)).toEqual([]);
  const spoilers = {
    "main::after { content: ''; position: fixed; inset: 70% 0 0 }":
      /pointing.*covered|pile.*covered/,
    "[data-middle] { max-height: 30px }": /scapegoat.*cut off|Locking.*cut off/,
    "[data-standing] { translate: 0 -200px }": /Players.*off the screen/,
    "[data-standing] { display: none !important }": /There is no \[data-standing\]/,
    "[data-standing] button { max-height: 30px; min-height: 0 }": /too small for a finger/,
    "[data-table] { min-height: 700px !important }": /The page scrolls/,
  };
  for (const [content, fault] of Object.entries(spoilers)) {
    const style = await page.addStyleTag({ content });
    expect((await faultsOn(page)).join("\n"), content).toMatch(fault);
    await style.evaluate((tag: Element) => tag.remove());
  }
});
