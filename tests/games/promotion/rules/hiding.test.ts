import { describe, expect, test } from "vitest";
import type { Viewer } from "@/lib/engine/seat";
import { deal, EVEN, type Table } from "../table";

const countsOfTwo = (table: Table, viewer: Viewer) => table.view(viewer).seats[1]?.counts;

describe("counts", () => {
  test("are shown at first, and may be hidden and shown again out of turn", () => {
    const table = deal({}, "2/2 3/1 2/2 2/2");
    const counts = { power: 3, status: 1 };
    const viewers = [1, "public", 2, "instructor"] as const;
    expect(countsOfTwo(table, 1)).toEqual(counts);
    table.hide(2);
    expect(viewers.map((viewer) => countsOfTwo(table, viewer))).toEqual([
      null,
      null,
      counts,
      counts,
    ]);
    expect(countsOfTwo(table.act(2, { type: "hide", hidden: false }), 1)).toEqual(counts);
  });

  test("cannot be hidden twice, or where they are always shown", () => {
    expect(() => deal({}).hide(2, 2)).toThrow("Your counts are already hidden.");
    expect(() => deal({}, EVEN, { alwaysShown: true }).hide(2)).toThrow(
      "Counts are always shown in this game.",
    );
  });

  test("that are hidden are not betrayed by a loss that they cannot cover", () => {
    const flopped = (status: number) =>
      deal({ 1: ["humor"] }, `2/${status} 2/2 2/2 2/2`)
        .hide(1)
        .play("humor")
        .vote("down down down");
    expect([flopped(1).view(2), flopped(1).lines(2)]).toEqual([
      flopped(4).view(2),
      flopped(4).lines(2),
    ]);
    expect(flopped(1).lines(1).at(-1)).toBe("P1 lost 1 Status.");
  });

  test("that are hidden stay off the projector's chart", () => {
    const table = deal({}).hide(2).endTurns();
    expect(table.view("public").race?.at(-1)).toEqual([4, null, 4, 4]);
    expect(table.view("instructor").race?.at(-1)).toEqual([4, 4, 4, 4]);
  });

  test("are all shown at the end", () => {
    const table = deal({ 1: ["claim"] }, "4/5 3/1 2/2 2/2")
      .hide(2)
      .play("claim");
    expect(countsOfTwo(table, "public")).toEqual({ power: 3, status: 1 });
  });
});

describe("cards", () => {
  const showing = (to: number | null) =>
    deal({ 2: ["burden", "claim"] }).act(2, { type: "show", cards: ["burden"], to });

  test("in a hand are secret, but their number is not", () => {
    const table = deal({ 2: ["burden", "claim"] });
    expect(table.view(1).seats[1]).toMatchObject({ handSize: 2, hand: null });
    expect(table.view(2).seats[1]?.hand).toEqual(["burden", "claim"]);
  });

  test("may be shown to one seat, unknown to the rest", () => {
    const table = showing(3);
    expect(table.lines(3).at(-1)).toBe("P2 showed P3 Burden.");
    expect(table.view(3).showings).toMatchObject([{ seat: 2, cards: ["burden"] }]);
    expect([table.view(1).showings, table.lines(1)]).toEqual([[], deal({}).lines(1)]);
  });

  test("may be shown to all, and stay in sight for a round", () => {
    const table = showing(null);
    expect(table.endTurns(4).view("public").showings).toHaveLength(1);
    expect(table.endTurns().view("public").showings).toEqual([]);
  });

  test("cannot be shown by a seat that lacks them, or to nobody", () => {
    expect(() => deal({}).act(2, { type: "show", cards: ["claim"], to: null })).toThrow(
      "You do not hold",
    );
    expect(() => deal({}).act(2, { type: "show", cards: [], to: null })).toThrow(
      "at least one card",
    );
    for (const to of [0, 2, 5]) expect(() => showing(to)).toThrow("Pick another player to show.");
  });
});
