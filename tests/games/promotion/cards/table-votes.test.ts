import { expect, test } from "vitest";
import { deal, NOT_ASKED } from "../table";

test.each([
  ["broker", ["2/1", "2/2", "2/3", "2/4", "2/4", "2/4"]],
  ["humor", ["2/0", "2/1", "2/3", "2/4", "2/4", "2/4"]],
  ["presentation", ["0/2", "1/2", "3/2", "4/2", "4/2", "4/2"]],
] as const)("%s leaves its player, from no Up votes upward, at %j at any table", (card, ends) => {
  for (const voters of [3, 4, 5]) {
    const others = " 2/2".repeat(voters);
    for (let ups = 0; ups <= voters; ups++) {
      const ballots = ("up ".repeat(ups) + "down ".repeat(voters - ups)).trim();
      expect(
        deal({ 1: [card] }, `2/2${others}`)
          .play(card)
          .vote(ballots).board,
      ).toBe(ends[ups] + others);
    }
  }
});

test("everyone votes but the player and those who sit out", () => {
  const table = deal({ 1: ["broker"] }, "2/2 2/2 0/2* 2/2").play("broker");
  expect(table.awaited("vote")).toEqual([2, 4]);
  expect(() => table.answer(1, { type: "vote", vote: "up" })).toThrow(NOT_ASKED);
});

test("a ballot is cast once, and there is no abstaining", () => {
  const table = deal({ 1: ["broker"] })
    .play("broker")
    .vote("up");
  expect(() => table.answer(2, { type: "vote", vote: "down" })).toThrow(NOT_ASKED);
  expect(table.choices(3)).toEqual([
    { type: "vote", vote: "up" },
    { type: "vote", vote: "down" },
  ]);
});

test("ballots are sealed until all are in, then shown by name", () => {
  const voting = (ballots: string) =>
    deal({ 1: ["humor"] })
      .play("humor")
      .vote(ballots);
  const [table, other] = [voting("up down"), voting("down up")];
  for (const viewer of [1, 4, "public"] as const) {
    expect(table.view(viewer)).toEqual(other.view(viewer));
    expect(table.lines(viewer)).toEqual(other.lines(viewer));
  }
  expect(table.view(2).question?.answer).toEqual({ type: "vote", vote: "up" });
  expect(table.vote("up").lines(1)).toContain(
    "Vote on P1’s Humor: 2 Up from P2 and P4; 1 Down from P3.",
  );
});

test("anonymous ballots are named to the instructor alone", () => {
  const table = deal({ 1: ["humor"] }, undefined, { anonymousBallots: true })
    .play("humor")
    .vote("up down up");
  expect(table.view(1).play?.tally).toEqual({ up: 2, down: 1, ballots: null });
  expect(table.lines("public")).toContain("Vote on P1’s Humor: 2 Up, 1 Down.");
  expect(table.view("instructor").play?.tally?.ballots).toHaveLength(3);
});

test("a voter who times out casts nothing", () => {
  const table = deal({ 1: ["humor"] })
    .play("humor")
    .vote("up")
    .timeOut();
  expect(table.view(1).play?.tally).toMatchObject({ up: 1, down: 0 });
  expect(table.lines(1)).toContain("Time ran out for P3 and P4.");
  expect(table.board).toBe("2/1 2/2 2/2 2/2");
});

test.each(["broker", "humor", "presentation", "feedback", "outfit"] as const)(
  "%s changes nothing when nobody can vote",
  (card) => {
    const table = deal({ 1: [card] }, "2/2 0/2* 0/2* 0/2*").play(card);
    expect([table.board, table.asking]).toEqual(["2/2 0/2* 0/2* 0/2*", "trading"]);
  },
);

test.each([
  ["humor", "perform"],
  ["presentation", "perform"],
  ["outfit", "perform"],
  ["broker", "vote"],
  ["feedback", "vote"],
] as const)("with performances on, %s first asks to %s", (card, kind) => {
  expect(deal({ 1: [card] }, undefined, { perform: true }).play(card).asking).toBe(kind);
});

test("the vote follows a performance, given or timed out", () => {
  const onStage = () => deal({ 1: ["humor"] }, undefined, { perform: true }).play("humor");
  expect(onStage().answer(1, { type: "performed" }).awaited("vote")).toEqual([2, 3, 4]);
  expect(onStage().timeOut().awaited("vote")).toEqual([2, 3, 4]);
});
