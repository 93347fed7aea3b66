import { describe, expect, test } from "vitest";
import { dealStyles } from "@/lib/engine/bots/bot";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import type { Seat } from "@/lib/engine/seat";
import { feelingsOf, MEMORY } from "@/lib/games/promotion/bots/feelings";
import { TEMPERAMENTS } from "@/lib/games/promotion/bots/temperament";
import type { Card } from "@/lib/games/promotion/deck";
import type { Notice } from "@/lib/games/promotion/notice";
import { ANY_ROLE, lengths, strength } from "../../bench/bots/measure";
import { moves, plans, played, plays, STYLES } from "./plans";
import { deal, EVEN } from "./table";
import { promotion, CARDS } from "./standard";

describe.each(STYLES)("a %s bot", (style) => {
  test("plays the card that wins", () => {
    const table = deal({ 1: ["humor", "claim", "escalate"] }, "4/5 2/2 2/2 2/2");
    expect(plays(table, 1, style)).toEqual(["play claim"]);
  });

  test("passes rather than exclude itself, or hand another seat the win", () => {
    expect(plays(deal({ 1: ["burden"] }, "0/2 2/2 2/2 2/2"), 1, style)).toEqual(["pass"]);
    expect(plays(deal({ 1: ["opportunity"] }, "2/2 4/5 4/5 4/5"), 1, style)).toEqual(["pass"]);
  });

  test("aims at the leader, and takes a hider for one", () => {
    const hand = { 1: ["blame"] as Card[] };
    expect(plays(deal(hand, "2/2 2/2 5/4 2/2"), 1, style)).toEqual(["play blame 3"]);
    expect(plays(deal(hand).hide(4), 1, style)).toEqual(["play blame 4"]);
  });

  test("will not vote for, join or trade with a seat one step from winning", () => {
    const near = () =>
      deal({ 1: ["presentation", "collaborate", "blame"], 2: ["collaborate"] }, "4/5 2/2 2/2 2/2");
    expect(moves(near().play("presentation"), 2, style)).toEqual(["vote down"]);
    expect(moves(near().play("collaborate"), 2, style)).toEqual(["pass"]);
    expect(moves(near().offer(1, 2, ["blame"], ["collaborate"]), 2, style)).toEqual(["pass"]);
  });

  test("tires of blocking in a long game, but never votes a seat over the line", () => {
    const late = (card: Card) => {
      const table = deal({ 1: [card] }, "3/5 2/2 2/2 2/2").play(card);
      table.state = { ...table.state, turn: 120 };
      return moves(table, 2, style);
    };
    expect([late("humor"), late("presentation")]).toEqual([["vote up"], ["vote down"]]);
  });

  test("keeps its Challenge for a play that matters", () => {
    const claimed = (board: string) =>
      deal({ 1: ["claim"], 2: ["challenge"] }, board).announce("claim");
    expect(moves(claimed(EVEN), 2, style)).toEqual(["pass"]);
    expect(moves(claimed("4/5 2/2 2/2 2/2"), 2, style)).toEqual(["challenge"]);
  });

  test("defends its winning play with a counter-Challenge", () => {
    const table = deal({ 1: ["claim", "challenge"], 2: ["challenge"] }, "4/5 2/2 2/2 2/2");
    expect(moves(table.announce("claim").challenge(2), 1, style)).toEqual(["challenge"]);
  });

  test("counters an Escalate that would win the game", () => {
    const table = deal({ 1: ["escalate"], 2: ["escalate"] }, "5/4 2/2 2/2 2/2");
    expect(moves(table.play("escalate", { target: 2 }), 2, style)).toEqual(["counter"]);
  });

  test("hands over its worst card", () => {
    const table = deal({ 1: ["ask"], 2: ["claim", "burden", "challenge"] });
    expect(moves(table.play("ask", { target: 2 }), 2, style)).toEqual(["give burden"]);
  });

  test("takes a gift or a bargain, and keeps a good card from a bad offer", () => {
    const table = () => deal({ 1: ["claim", "burden"], 2: ["burden", "claim"] });
    expect(moves(table().offer(1, 2, ["burden"]), 2, style)).toEqual(["accept"]);
    expect(moves(table().offer(1, 2, ["claim"], ["burden"]), 2, style)).toEqual(["accept"]);
    expect(moves(table().offer(1, 2, ["burden"], ["claim"]), 2, style)).toEqual(["pass"]);
  });

  test("cannot be begged out of its hand", () => {
    const table = deal({ 2: ["burden", "ask", "assign"] }).offer(1, 2, [], ["burden"]);
    expect(moves(table, 2, style)).toEqual(["pass"]);
  });

  test("answers a request for a card that it lacks with an offer of its own", () => {
    const table = deal({ 1: ["claim"], 2: ["burden"] }).offer(1, 2, ["claim"], ["humor"]);
    expect(moves(table, 2, style)).toEqual(["offer 1 burden claim offer-1-1-2-1"]);
  });

  test("waits 12 s for an answer to its offer, then withdraws it", () => {
    const table = deal({ 1: ["burden"] }).offer(1, 2, ["burden"], ["claim"]);
    expect(plans(table, 1, style, table.notices(1))[0]).toMatchObject({
      thinkMs: 12_000,
      move: { act: { type: "withdraw" } },
    });
  });

  test("takes as long in a window whatever it holds", () => {
    const waits = (hand: Card[]) => {
      const table = deal({ 1: ["collaborate"], 2: hand }, "4/5 2/2 2/2 2/2").announce(
        "collaborate",
      );
      const challenging = plans(table, 2, style);
      return [...challenging, ...plans(table.closeWindow(), 2, style)].map((plan) => plan?.thinkMs);
    };
    expect(waits(["challenge", "collaborate", "ask"])).toEqual(waits([]));
  });

  test("wins more than twice its share among random bots", () => {
    const { wins } = strength(promotion, { seats: 5, style, games: 40, seed: 1 }).get(ANY_ROLE)!;
    expect(wins).toBeGreaterThan(2 * (40 / 5));
  });
});

describe("memory", () => {
  const joke = () => deal({ 1: ["humor"] }, "3/3 3/3 3/3 3/3").play("humor");
  const harm = [played(1, "blame", 2)];

  test("a reciprocating bot repays a favour and an injury", () => {
    expect(moves(joke(), 2, "reciprocating", [played(1, "opportunity", 2)])).toEqual(["vote up"]);
    expect(moves(joke(), 2, "reciprocating", [...harm, ...harm])).toEqual(["vote down"]);
  });

  test("a cooperative bot forgives an injury, and a cutthroat one needs none", () => {
    expect(moves(joke(), 2, "cooperative", harm)).toEqual(["vote up"]);
    expect(moves(joke(), 2, "cutthroat")).toContain("vote down");
  });

  test("a grudge fades, and is gone beyond the bot's memory", () => {
    const liking = (since: number) => {
      const later = Array<Notice>(since).fill({ type: "held" });
      return feelingsOf(2, 4, [...harm, ...later], TEMPERAMENTS.reciprocating, CARDS)[0]!.liking;
    };
    expect(liking(0)).toBeLessThan(liking(MEMORY / 2));
    expect(liking(MEMORY / 2)).toBeLessThan(liking(MEMORY));
    expect(liking(MEMORY)).toBe(TEMPERAMENTS.reciprocating.warmth);
  });

  test("a seat that turned an offer down is left alone", () => {
    const table = deal({ 1: ["burden", "ask"], 2: ["ask"], 3: ["ask"], 4: ["ask"] });
    const offer = { id: "earlier", from: 1, to: 2, give: [], take: [] };
    const asked = (history: Notice[]) =>
      moves(table, 1, "cooperative", history).flatMap(
        (move) => /^offer (\d)/.exec(move)?.[1] ?? [],
      );
    expect(asked([])).toContain("2");
    expect(new Set(asked([{ type: "offer-ended", offer, end: "declined" }]))).toEqual(
      new Set(["3", "4"]),
    );
  });
});

describe("a mixed table", () => {
  test("usually ends by promotion within 30 to 90 turns", () => {
    const { quantile, endings } = lengths(promotion, {
      seats: 5,
      style: "mixed",
      games: 40,
      seed: 1,
    });
    expect([...endings.keys()]).toEqual(["promotion"]);
    expect(quantile(0.3)).toBeGreaterThanOrEqual(30);
    expect(quantile(0.8)).toBeLessThanOrEqual(90);
  });

  test.each([
    {},
    { goal: 7, exclusion: "both", perform: true, anonymousBallots: true, openTrades: true },
  ])("trades, joins, votes and challenges, and never pesters or runs out of time: %j", (chosen) => {
    const random = seededRandom(2);
    const options = promotion.options.parse(chosen);
    const seen = new Set<string>();
    for (const seats of [4, 5, 6, 4, 5, 6]) {
      const styles = dealStyles(promotion, "mixed", seats, random);
      const offerers = new Set<Seat>();
      for (const { event } of playOut(promotion, { number: 1, options, styles, random }).events) {
        seen.add(event.type);
        if (event.type === "turn-began") offerers.clear();
        if (event.type !== "offer-made") continue;
        expect(offerers).not.toContain(event.offer.from);
        offerers.add(event.offer.from);
      }
    }
    expect([...seen]).toEqual(
      expect.arrayContaining(["trade-made", "play-joined", "ballots-shown", "play-challenged"]),
    );
    expect(seen).not.toContain("question-timed-out");
  });
});
