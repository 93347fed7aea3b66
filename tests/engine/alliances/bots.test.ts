import { describe, expect, test } from "vitest";
import { planAlliance, type Diplomat } from "@/lib/engine/alliances/bots";
import { dealStyles } from "@/lib/engine/bots/bot";
import type { Game } from "@/lib/engine/game";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import { seatsUpTo, type Seat } from "@/lib/engine/seat";
import { AllianceTable, SEAT_COUNT } from "./table";
import { GAMES } from "../../support/games";

/** What seat 1 would do, over many seeds. It is warm to all but those given. */
function acts(
  table: AllianceTable,
  regard: Record<Seat, number> = {},
  more: Partial<Diplomat> = {},
) {
  const plans = seatsUpTo(60).map((seed) =>
    planAlliance({
      seat: 1,
      seatCount: SEAT_COUNT,
      round: table.round,
      talk: table.talk,
      keenness: 0.5,
      secrecy: 0,
      alliances: table.alliances.view(1),
      approaches: table.alliances.state.approaches.filter(({ from }) => from === 1),
      regard: () => seatsUpTo(SEAT_COUNT).map((seat) => regard[seat] ?? 0.3),
      random: seededRandom(seed),
      ...more,
    }),
  );
  const said = plans.map((plan) =>
    plan ? `${plan.act.type} ${"to" in plan.act ? plan.act.to : ""}`.trim() : "nothing",
  );
  return [...new Set(said)].sort();
}

test("a bot joins a friend and declines an enemy, and one with no keenness declines all", () => {
  const invited = new AllianceTable().propose(2, [1]);
  expect(acts(invited)).toEqual(["accept"]);
  expect(acts(invited, { 2: -0.5 })).toEqual(["decline"]);
  expect(acts(invited, { 2: 1 }, { keenness: 0 })).toEqual(["decline"]);
});

test("a bot sometimes invites the seat that it likes best, but not again after a no", () => {
  expect(acts(new AllianceTable(), { 4: 1 })).toEqual(["nothing", "propose 4"]);
  const rebuffed = new AllianceTable().propose(1, [4]).does(4, "decline").nextRound();
  expect(acts(rebuffed, { 4: 1, 5: 0.9 })).toEqual(["nothing", "propose 5"]);
});

test("a bot leaves an ally who has turned on it, and takes back an unanswered invitation", () => {
  expect(acts(new AllianceTable().form(1, [2]), { 2: -0.5 })).toEqual(["leave"]);
  expect(acts(new AllianceTable().form(1, [2]))).not.toContain("leave");
  expect(acts(new AllianceTable().propose(1, [2]))).toEqual(["withdraw 2"]);
});

test("a bot waits while talk is closed", () => {
  const invited = new AllianceTable().propose(2, [1]);
  invited.talk.open = false;
  expect(acts(invited)).toEqual(["nothing"]);
});

describe.each(GAMES.map((game) => [game.about.id, game as Game] as const))("in %s", (_, game) => {
  function simulate(style: string, seed: number) {
    const random = seededRandom(seed);
    const styles = dealStyles(game, style, game.about.seats.preferred[0]!, random);
    return playOut(game, { number: 1, options: game.options.parse({}), styles, random });
  }

  test("sensible bots make a few alliances, each dated within its game", () => {
    const records = seatsUpTo(8).map((seed) => simulate("mixed", seed));
    const count = records.flatMap(({ alliances }) => alliances).length;
    expect(count).toBeGreaterThanOrEqual(4);
    expect(count).toBeLessThanOrEqual(40);
    for (const { alliances, events } of records) {
      for (const { joined, left } of alliances.flatMap(({ memberships }) => memberships)) {
        expect(joined.event).toBeGreaterThan(0);
        expect(left?.event ?? events.length).toBeGreaterThanOrEqual(joined.event);
      }
    }
    expect(simulate("mixed", 1).alliances).toEqual(records[0]!.alliances);
  }, 30_000);

  test("random bots make none", () => {
    expect(simulate("random", 1).alliances).toEqual([]);
  });
});
