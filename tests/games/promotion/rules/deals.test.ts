import { describe, expect, test } from "vitest";
import type { Act } from "@/lib/games/promotion/moves";
import { deal } from "../table";
import { against, deed, fate, ringBell, TRUCE, UP, WORDS } from "./pledges";

describe("a deal", () => {
  test("makes its promises when it is accepted, one each way, beside its cards", () => {
    const table = deal({ 1: ["ask"] }).act(
      1,
      deed({ give: ["ask"], promise: TRUCE, inReturn: UP }),
    );
    expect(table.view(1).promises).toEqual([]);
    expect(table.accept(2).view(1).promises).toEqual([
      { id: 1, turn: 1, from: 1, to: 2, terms: TRUCE, status: "open" },
      { id: 2, turn: 1, from: 2, to: 1, terms: UP, status: "open" },
    ]);
    expect(table.hand(2)).toEqual(["ask"]);
  });

  test("makes none when it is declined, or its cards are gone", () => {
    const offered = () => deal({ 1: ["ask"] }).act(1, deed({ give: ["ask"], promise: UP }));
    expect(offered().pass(2).state.promises).toEqual([]);
    expect(offered().offer(1, 3, ["ask"]).accept(3).accept(2).state.promises).toEqual([]);
  });

  test("is told as countered only when its receiver has since made an offer in return", () => {
    const table = () => deal({ 1: ["ask"], 2: ["humor"] });
    const countered = table().offer(1, 2, ["ask"]).offer(2, 1, ["humor"]).pass(2);
    expect(countered.lines(1).at(-1)).toBe("P2 answered P1’s offer with a counter-offer.");
    const crossed = table().offer(2, 1, ["humor"]).offer(1, 2, ["ask"]).pass(2);
    expect(crossed.lines(1).at(-1)).toBe("P2 declined P1’s offer.");
  });

  test("tells the table of a promise, and only its sides and the instructor the terms", () => {
    const table = deal({}).promise(2, 1, UP);
    expect(table.lines(3).slice(1)).toEqual(["P2 made P1 a promise."]);
    expect(table.view(3).promises).toEqual([]);
    for (const viewer of [1, 2, "instructor"] as const) {
      expect(table.lines(viewer).slice(1)).toEqual([
        "P2 offered P1 a promise to vote Up on P1’s next play.",
        "P2 made P1 a promise: to vote Up on P1’s next play.",
      ]);
    }
  });

  test.each([
    [{ promise: against(1) }, "Pick a third player"],
    [{ inReturn: against(2) }, "Pick a third player"],
    [{ promise: against(5) }, "Pick a third player"],
    [{ promise: WORDS, inReturn: WORDS }, "Only one promise in an offer can be in free words."],
    [{ promise: { kind: "marry" } }, "no such move"],
  ])("is refused with %j", (terms, reason) => {
    expect(() => deal({}).act(1, deed(terms))).toThrow(reason);
  });

  test("cannot repeat a promise that still stands", () => {
    const table = deal({}).promise(1, 2, against(3));
    expect(() => table.promise(1, 2, against(3))).toThrow("still stands");
    expect(table.promise(1, 2, against(4)).promise(2, 1, against(3)).state.promises).toHaveLength(
      3,
    );
  });
});

describe("a promise in free words", () => {
  const promised = () => deal({}).promise(2, 1, WORDS);
  const mark = (kept: boolean): Act => ({ type: "mark-promise", promise: 1, kept });

  test("needs words, and takes its label from the table and never from the act", () => {
    const act = deed({ promise: { kind: "words", label: "another" } });
    expect(() => deal({}).send({ type: "move", seat: 1, move: { type: "act", act } })).toThrow(
      "Write the promise first.",
    );
    expect(deal({}).act(1, act).view(2).offers[0]?.promise).toEqual({
      kind: "words",
      label: "typed",
    });
  });

  test("is kept or broken on its receiver's word, once", () => {
    expect(fate(promised().act(1, mark(true)))).toBe("kept: receiver");
    const table = promised().act(1, mark(false));
    expect(fate(table)).toBe("broken: receiver");
    expect(() => table.act(1, mark(true))).toThrow("not waiting for your word");
  });

  test("is marked by nobody else, and no other kind is marked at all", () => {
    for (const seat of [2, 3])
      expect(() => promised().act(seat, mark(true))).toThrow("not waiting");
    expect(() => deal({}).promise(2, 1, UP).act(1, mark(false))).toThrow("not waiting");
  });

  test("gives the table its outcome, and never its words", () => {
    const table = promised().act(1, mark(false));
    expect(table.lines(3).at(-1)).toBe("P1 said that P2 broke a promise.");
    expect(table.lines(2).at(-1)).toBe("P1 said that P2 broke a promise: “…”.");
    expect(table.view(3).promises).toMatchObject([{ terms: null, status: "broken" }]);
  });

  test("is untested when the game ends unmarked", () => {
    expect(fate(ringBell(promised()))).toBe("untested: game-over");
  });
});
