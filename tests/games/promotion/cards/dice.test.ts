import { expect, test } from "vitest";
import { deal } from "../table";

test.each([
  ["network", ["2/1", "2/1", "2/2", "2/2", "2/3", "2/3"]],
  ["offsite", ["2/1", "2/1", "2/1", "2/3", "2/3", "2/3"]],
] as const)("%s leaves its player, for each roll from 1 to 6, at %j", (card, ends) => {
  const boards = [1, 2, 3, 4, 5, 6].map(
    (roll) =>
      deal({ 1: [card] })
        .loadDice(roll)
        .play(card).board,
  );
  expect(boards).toEqual(ends.map((end) => `${end} 2/2 2/2 2/2`));
});

test("at 0 Status a bad roll excludes, and a middling one does not", () => {
  const rolling = (roll: number) =>
    deal({ 1: ["network"] }, "2/0 2/2 2/2 2/2")
      .loadDice(roll)
      .play("network");
  expect(rolling(2).board).toBe("2/0* 2/2 2/2 2/2");
  expect(rolling(3).board).toBe("2/0 2/2 2/2 2/2");
});

test.each([
  [[6, 1], "2/2 2/2 2/2 2/2", "3/2 1/2 2/2 2/2"],
  [[3, 4], "2/2 2/2 2/2 2/2", "1/2 3/2 2/2 2/2"],
  [[2, 1], "2/2 0/2 2/2 2/2", "3/2 0/2* 2/2 2/2"],
  [[1, 2], "0/2 0/2* 2/2 2/2", "0/2* 1/2* 2/2 2/2"],
])("Compete with rolls %j turns %s into %s", (rolls, before, after) => {
  expect(
    deal({ 1: ["compete"] }, before)
      .loadDice(...rolls)
      .play("compete", { target: 2 }).board,
  ).toBe(after);
});

test("tied dice are rolled again, in sight of the table", () => {
  const table = deal({ 1: ["compete"] })
    .loadDice(4, 4, 1, 1, 2, 5)
    .play("compete", { target: 2 });
  expect(table.lines("public").slice(-4)).toEqual([
    "P1 rolled 4 and P2 rolled 4: a tie.",
    "P1 rolled 1 and P2 rolled 1: a tie.",
    "P1 rolled 2 and P2 rolled 5.",
    "P1 lost 1 Power and P2 gained 1 Power.",
  ]);
});
