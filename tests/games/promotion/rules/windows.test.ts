import { describe, expect, test } from "vitest";
import { PACES } from "@/lib/engine/pace";
import type { Card } from "@/lib/games/promotion/deck";
import { deal, EVEN, NOT_A_CHOICE, type Table } from "../table";

const HOLD = { type: "hold" } as const;
const open = () => deal({ 1: ["blame"], 3: ["challenge"] }).announce("blame", { target: 2 });

describe("nobody can tell what a seat holds from who is asked, or for how long", () => {
  const seenByOthers = (table: Table) =>
    ([1, 3, 4, "public"] as const).map((viewer) => ({
      view: table.view(viewer),
      lines: table.lines(viewer),
      timers: PACES.map((pace) => table.game.timers(table.state, pace)),
    }));

  test.each<[string, Card, Card, (table: Table) => Table]>([
    ["challenge", "claim", "challenge", (table) => table.announce("claim")],
    ["join", "collaborate", "collaborate", (table) => table.play("collaborate")],
    [
      "partner",
      "gossip",
      "collaborate",
      (table) => table.play("gossip", { partner: 2, target: 3 }),
    ],
    ["counter", "escalate", "escalate", (table) => table.play("escalate", { target: 2 })],
  ])("when asked: %s", (kind, played, useful, play) => {
    const [able, unable] = [useful, "burden" as const].map((card) =>
      play(deal({ 1: [played], 2: [card] })),
    ) as [Table, Table];
    expect(unable.awaited(kind)).toContain(2);
    expect(able.choices(2).length).toBe(unable.choices(2).length + 1);
    expect(seenByOthers(able)).toEqual(seenByOthers(unable));
    expect(seenByOthers(able.pass(2))).toEqual(seenByOthers(unable.pass(2)));
  });

  test("players never see who has yet to pass, or who let the time run out", () => {
    expect(open().pass(2, 3).view(4)).toEqual(open().view(4));
    expect(open().pass(2).timeOut().lines(4)).toEqual(open().closeWindow().lines(4));
  });

  test("a window in which all have passed still lasts 2 s", () => {
    expect(open().pass(2, 3).timer()?.cutToMs).toBeUndefined();
    for (const table of [
      open().pass(2, 3, 4),
      deal({ 1: ["collaborate"] })
        .play("collaborate")
        .pass(2, 3, 4),
    ]) {
      expect([table.board, table.timer()?.cutToMs]).toEqual([EVEN, 2000]);
    }
  });
});

describe("holding a window", () => {
  test("adds 20 s, or more at a slower pace, once a seat", () => {
    const table = open().answer(2, HOLD);
    expect(PACES.map((pace) => table.timer(pace)?.ms)).toEqual([27_000, 30_000, 47_000, 90_000]);
    expect(table.timer()?.id).toBe(open().timer()?.id);
    expect(() => table.answer(2, HOLD)).toThrow(NOT_A_CHOICE);
    expect(table.answer(4, HOLD).timer()?.ms).toBe(50_000);
  });

  test("does not tell the table who did", () => {
    const [one, other] = [open().answer(2, HOLD), open().answer(3, HOLD)];
    expect([one.view(4), one.lines(4)]).toEqual([other.view(4), other.lines(4)]);
    expect(one.view(4).question?.held).toBe(true);
  });

  test("takes back the holder's pass, so the window waits for them", () => {
    const table = open().pass(2, 3, 4).answer(2, HOLD);
    expect(table.timer()?.cutToMs).toBeUndefined();
    expect(table.view(2).question?.answer).toBeNull();
    expect(table.pass(2).timer()?.cutToMs).toBe(2000);
  });

  test("lets a seat that had passed be talked into a Challenge", () => {
    expect(open().pass(3, 4).answer(2, HOLD).challenge(3).closeWindow().board).toBe(EVEN);
  });
});

describe("a quiet window", () => {
  const shown = (table: Table, seat: number) => {
    const { called, timer } = table.view(seat).question!;
    const { ms } = table.game.timers(table.state, "standard").find(({ id }) => id === timer)!;
    return `${ms / 1000} s${called ? ", called" : ""}`;
  };
  const shownToOthers = (table: Table) => [2, 3, 4].map((seat) => shown(table, seat));

  test("lets a card stand after 4 s without a click, and no history says that time ran out", () => {
    const table = deal({ 1: ["claim"], 3: ["challenge"] }).announce("claim");
    expect(shownToOthers(table)).toEqual(["4 s", "4 s", "4 s"]);
    expect(table.timeOut().board).toBe("3/2 2/2 2/2 2/2");
    expect(table.lines(3).join()).not.toMatch(/ran out/);
  });

  test("is longer for a target, a partner, and a player whose card is challenged", () => {
    const table = deal({ 1: ["gossip"], 2: ["challenge"] });
    table.announce("gossip", { partner: 2, target: 3 });
    expect(shownToOthers(table)).toEqual(["10 s, called", "10 s, called", "4 s"]);
    expect(shown(table.challenge(2), 1)).toBe("10 s, called");
  });

  test.each<[Card, string, number | null]>([
    ["claim", "4/5 2/2 2/2 2/2", null],
    ["humor", "5/3 2/2 2/2 2/2", null],
    ["opportunity", "2/2 4/5 2/2 2/2", 2],
    ["compete", "2/2 4/5 2/2 2/2", 2],
  ])("is longer for all when %s could win at %s", (card, board, target) => {
    const table = deal({ 1: [card] }, board).announce(card, { target });
    expect(shownToOthers(table)).toEqual(Array(3).fill("10 s, called"));
  });

  test("does not give away hidden counts", () => {
    const claimed = (board: string) =>
      deal({ 1: ["claim"] }, board)
        .hide(1)
        .announce("claim");
    expect(claimed("4/5 2/2 2/2 2/2").view(2)).toEqual(claimed(EVEN).view(2));
    expect(shown(claimed("4/5 2/2 2/2 2/2"), 2)).toBe("4 s");
  });

  test("closes after the short time once its target has passed, with no click from the rest", () => {
    expect(open().pass(2).endQuietTime().board).toBe("3/2 1/2 2/2 2/2");
    const table = open().endQuietTime();
    expect(table.awaited("challenge")).toEqual([2]);
    expect(table.pass(2).timer()?.cutToMs).toBe(2000);
  });

  test("takes a late Challenge or hold for as long as it is open", () => {
    expect(open().endQuietTime().challenge(3).closeWindow().board).toBe(EVEN);
    expect(open().endQuietTime().answer(4, HOLD).pass(2).awaited("challenge")).toEqual([4]);
  });

  test("once held, waits for the holder alone", () => {
    const table = deal({ 1: ["claim"] })
      .announce("claim")
      .answer(3, HOLD);
    expect(shownToOthers(table)).toEqual(["24 s", "24 s", "24 s"]);
    expect(table.endQuietTime().awaited("challenge")).toEqual([3]);
    expect([3, 4].map((seat) => table.view(seat).question?.holding)).toEqual([true, false]);
  });
});
