import { expect, test } from "vitest";
import { deal, NOT_A_CHOICE } from "../table";

const asked = (board?: string) =>
  deal({ 1: ["ask"], 2: ["burden", "claim"] }, board).play("ask", { target: 2 });

test("the giver chooses the card, and nobody redraws", () => {
  const table = asked().answer(2, { type: "give", card: "burden" });
  expect([table.hand(1), table.hand(2), table.draws]).toEqual([["burden"], ["claim"], []]);
});

test("the giver cannot refuse, even while sitting out", () => {
  expect(asked("2/2 0/2* 2/2 2/2").choices(2)).toEqual([
    { type: "give", card: "burden" },
    { type: "give", card: "claim" },
  ]);
});

test("only the two of them see which card it was", () => {
  const table = asked().answer(2, { type: "give", card: "burden" });
  expect(table.lines(1).at(-1)).toBe("P2 handed P1 Burden.");
  expect(table.lines(3).at(-1)).toBe("P2 handed P1 a card.");
});

test("at a timeout one of the giver's cards is taken", () => {
  const table = asked().timeOut();
  expect(table.handSizes).toEqual([1, 1, 0, 0]);
  expect([...table.hand(1), ...table.hand(2)].sort()).toEqual(["burden", "claim"]);
});

test("a seat with no cards cannot be asked", () => {
  expect(() => deal({ 1: ["ask"], 2: ["claim"] }).play("ask", { target: 3 })).toThrow(NOT_A_CHOICE);
});

test("a giver whose last card went on a failed Challenge gives the card drawn for it", () => {
  const table = deal({ 1: ["ask", "challenge"], 2: ["challenge"] }).announce("ask", { target: 2 });
  const drawn = table.challenge(2).challenge(1).hand(2);
  expect(table.timeOut().hand(1)).toEqual(drawn);
  expect(table.handSizes).toEqual([1, 0, 0, 0]);
});
