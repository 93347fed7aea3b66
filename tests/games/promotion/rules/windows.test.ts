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
      timers: PACES.map((pace) => table.timer(pace)),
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
  test("adds 20 s at any pace, once a seat", () => {
    const table = open().answer(2, HOLD);
    expect(PACES.map((pace) => table.timer(pace)?.ms)).toEqual([25_000, 28_000, 33_000, 28_000]);
    expect(table.timer()?.id).toBe(open().timer()?.id);
    expect(() => table.answer(2, HOLD)).toThrow(NOT_A_CHOICE);
    expect(table.answer(4, HOLD).timer()?.ms).toBe(48_000);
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

describe("a standing pass", () => {
  function withHabit(when: "off" | "always" | "unless-named"): Table {
    const table = deal({ 1: ["gossip"], 5: ["challenge"] }, `${EVEN} 2/2`);
    for (const seat of [1, 2, 3, 4, 5]) table.act(seat, { type: "standing-pass", when });
    return table.announce("gossip", { partner: 2, target: 3 });
  }

  test("answers for the seat, always or unless the play names it", () => {
    expect(withHabit("off").awaited("challenge")).toEqual([2, 3, 4, 5]);
    expect(withHabit("always").awaited("challenge")).toEqual([]);
    expect(withHabit("unless-named").awaited("challenge")).toEqual([2, 3]);
  });

  test("leaves the seat free to challenge, and counts a play as naming its own player", () => {
    expect(withHabit("unless-named").challenge(5).awaited("challenge")).toEqual([1, 2, 3]);
  });

  test("is seen by nobody else", () => {
    expect(withHabit("always").view("public")).toEqual(withHabit("off").view("public"));
  });

  test("does not answer an invitation to join", () => {
    const table = deal({ 1: ["collaborate"] }).act(2, { type: "standing-pass", when: "always" });
    expect(table.play("collaborate").awaited("join")).toEqual([2, 3, 4]);
  });
});
