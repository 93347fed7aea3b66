import { describe, expect, test } from "vitest";
import { dealStyles, planFor } from "@/lib/engine/bots/bot";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import { seatsUpTo, type Seat } from "@/lib/engine/seat";
import { officeGossip } from "@/lib/games/office-gossip/game";
import { accountOf } from "@/lib/games/office-gossip/report/account";
import { firstAccusations } from "./first-word";
import { GOSSIP, GossipTable } from "./table";
import { wins } from "./win-rates";

const STYLES = Object.keys(officeGossip.bots);

function plans({ state }: GossipTable, seat: Seat, style: string) {
  return seatsUpTo(20).map((seed) =>
    planFor(officeGossip, { state, histories: [] }, seat, style, seededRandom(seed)),
  );
}

const choices = (table: GossipTable, seat: Seat, style: string) =>
  plans(table, seat, style).map((plan) => plan?.move.type === "answer" && plan.move.choice);

describe.each(STYLES)("a %s", (style) => {
  test("beats random as the gossip", () => {
    expect(wins(style, "gossip", "random", 5, 60)).toBeGreaterThan(
      wins("random", "gossip", "random", 5, 60) + 6,
    );
  });

  test("keeps its last No Comment", () => {
    expect(choices(new GossipTable().round(2), GOSSIP, style)).not.toContainEqual({
      type: "whisper",
      card: "no-comment",
    });
  });

  test("gives no points away once it is safe", () => {
    expect(
      new Set(choices(new GossipTable().round(2), 2, style).map((c) => c && Object(c).card)),
    ).toEqual(new Set(["no-comment"]));
  });

  test("leaves ten seconds to talk before it opens, or decides over those yet to point", () => {
    const waits = (table: GossipTable) => plans(table, 3, style).map((plan) => plan!.thinkMs);
    expect(Math.min(...waits(new GossipTable().whisper()))).toBeGreaterThan(10_000);
    const nearly = new GossipTable().whisper().point(2, 4, 5).point(5, 3);
    expect(Math.min(...waits(nearly))).toBeGreaterThan(10_000);
  });

  test("starts its wait again whenever a hand moves, but not while it picks a card", () => {
    expect(plans(new GossipTable().whisper(), 3, style)[0]!.patient).toBe(true);
    expect(plans(new GossipTable(), 3, style)[0]!.patient).toBeUndefined();
  });

  test("gives way to those who lead", () => {
    const table = new GossipTable(7).whisper().point(5, 3).point(2, 4, 6);
    expect(choices(table, 3, style)).toEqual(Array(20).fill({ type: "point", at: 2 }));
  });

  test("ends a stand-off between the accused and a volunteer", () => {
    const table = new GossipTable().round(5).round(4, { [GOSSIP]: "slander" });
    table
      .whisper({ [GOSSIP]: "slander" })
      .point(GOSSIP, 3, 5)
      .point(2, GOSSIP, 2);
    expect(choices(table, 5, style)).toEqual(Array(20).fill({ type: "point", at: 2 }));
  });

  test("takes as long to whisper in either role", () => {
    const mean = (seat: Seat) =>
      plans(new GossipTable(), seat, style).reduce((sum, plan) => sum + plan!.thinkMs, 0) / 20;
    expect(Math.abs(mean(GOSSIP) - mean(2))).toBeLessThan(500);
  });
});

test("sensible managers beat random ones", () => {
  const sensible = STYLES.reduce((sum, style) => sum + wins(style, "manager", "random", 5, 300), 0);
  expect(sensible).toBeGreaterThan(wins("random", "manager", "random", 5, 900));
}, 120_000);

test.each([5, 7])(
  "at %i seats, accusing first is safe, and is sometimes followed",
  (seatCount) => {
    for (const { chance, backfired, followed } of Object.values(firstAccusations(seatCount, 60))) {
      expect(backfired).toBeLessThanOrEqual(chance);
      expect(followed).toBeGreaterThan(chance);
      expect(followed).toBeLessThan(0.8);
    }
  },
  120_000,
);

test.each([5, 6, 9, 13])("%i bots always reach a majority, in few moves", (seatCount) => {
  const random = seededRandom(seatCount);
  const options = officeGossip.options.parse({ littlePeople: true });
  for (const style of ["mixed", "mixed", "mixed", ...STYLES]) {
    const styles = dealStyles(officeGossip, style, seatCount, random);
    const record = playOut(officeGossip, { number: 1, options, styles, random });
    for (const round of accountOf(record).picks) {
      expect(["majority", "default"]).toContain(round.scapegoat.how);
      expect(round.moves.length).toBeLessThanOrEqual(2 * round.whisperers.length);
    }
  }
});
