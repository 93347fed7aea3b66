import { expect, test } from "vitest";
import { deal, NOT_A_CHOICE } from "../table";

const whispered = (board?: string) =>
  deal({ 1: ["gossip"], 2: ["collaborate", "ask"], 4: ["collaborate"] }, board).play("gossip", {
    partner: 2,
    target: 3,
  });

test("when the partner joins, the player gains 1 Status and the target loses 1", () => {
  const table = whispered().join(2, "collaborate");
  expect([table.board, table.draws]).toEqual(["2/3 2/2 2/1 2/2", [2]]);
});

test("the partner may pay with any two cards, and redraws both", () => {
  const table = whispered().join(2, "ask", "collaborate");
  expect([table.board, table.draws]).toEqual(["2/3 2/2 2/1 2/2", [2, 2]]);
});

test("only the partner may join", () => {
  expect(whispered().awaited("partner")).toEqual([2]);
});

test("a partner who declines or times out costs the player 1 Status", () => {
  expect(whispered().pass(2).board).toBe("2/1 2/2 2/2 2/2");
  expect(whispered().timeOut().board).toBe("2/1 2/2 2/2 2/2");
});

test("a loss at 0 Status excludes the target, or the player", () => {
  expect(whispered("2/0 2/2 2/0 2/2").join(2, "collaborate").board).toBe("2/1 2/2 2/0* 2/2");
  expect(whispered("2/0 2/2 2/0 2/2").pass(2).board).toBe("2/0* 2/2 2/0 2/2");
});

test.each([
  [2, 2],
  [1, 3],
  [2, 1],
  [4, 3],
  [null, 3],
])(
  "it takes three seats, and a partner who is not sitting out: not %s about %s",
  (partner, target) => {
    const table = deal({ 1: ["gossip"] }, "2/2 2/2 2/2 0/2*");
    expect(() => table.play("gossip", { partner, target })).toThrow(NOT_A_CHOICE);
  },
);

test("a seat that sits out may be gossiped about", () => {
  expect(whispered("2/2 2/2 0/2* 2/2").join(2, "collaborate").board).toBe("2/3 2/2 0/1* 2/2");
});
