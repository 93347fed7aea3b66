import { describe, expect, test } from "vitest";
import { deal } from "../table";

test.each([
  ["feedback", "2/2 4/1 3/4 1/1", [2]],
  ["outfit", "2/2 4/1 3/4 1/1", [3]],
  ["feedback", "9/2 3/1 3/4 1/1", [2, 3]],
  ["outfit", "2/2 1/0 2/0 3/0", [2, 3, 4]],
  ["feedback", "2/2 4/0* 3/4 1/1", [3]],
] as const)("%s at %s is decided by seats %j", (card, board, voters) => {
  expect(
    deal({ 1: [card] }, board)
      .play(card)
      .awaited("vote"),
  ).toEqual(voters);
});

test.each([
  ["feedback", "up up", "3/2"],
  ["feedback", "up down", "2/2"],
  ["feedback", "down down", "1/2"],
  ["outfit", "up up", "2/3"],
  ["outfit", "down up", "2/2"],
  ["outfit", "down down", "2/1"],
] as const)("%s with ballots %s leaves its player at %s", (card, ballots, end) => {
  expect(
    deal({ 1: [card] }, "2/2 3/3 3/3 1/1")
      .play(card)
      .vote(ballots).board,
  ).toBe(`${end} 3/3 3/3 1/1`);
});

test("the majority of the ballots cast decides, and none cast is a tie", () => {
  const voting = () => deal({ 1: ["feedback"] }).play("feedback");
  expect(voting().vote("up down up").board).toBe("3/2 2/2 2/2 2/2");
  expect(voting().vote("up").timeOut().board).toBe("3/2 2/2 2/2 2/2");
  expect(voting().timeOut().board).toBe("2/2 2/2 2/2 2/2");
});

describe("with hidden counts", () => {
  const asked = (board = "2/2 4/1 3/1 1/1") =>
    deal({ 1: ["feedback"] }, board)
      .hide(1, 2, 4)
      .play("feedback");

  test("every hider but the player is asked to disclose, however low", () => {
    expect(asked().awaited("disclose")).toEqual([2, 4]);
  });

  test("a hider who discloses both counts may vote, and stays hidden afterwards", () => {
    const table = asked().answer(2, { type: "disclose" }).pass(4);
    expect(table.lines(3).at(-1)).toBe(
      "P2 disclosed 4 Power and 1 Status. P4 stayed hidden and gave up the vote.",
    );
    expect(table.awaited("vote")).toEqual([2]);
    expect(table.view(3).seats[1]?.counts).toBeNull();
  });

  test("a hider who refuses or times out leaves the vote to the highest of the rest", () => {
    expect(asked().pass(2, 4).awaited("vote")).toEqual([3]);
    expect(asked().timeOut().awaited("vote")).toEqual([3]);
  });

  test("a hider who uncovers their counts while being asked has disclosed them", () => {
    const table = asked().act(2, { type: "hide", hidden: false }).timeOut();
    expect(table.awaited("vote")).toEqual([2]);
  });

  test("the table is not told whether a hider would have been the highest", () => {
    const [high, low] = [asked().pass(2, 4), asked("2/2 0/1 3/1 1/1").pass(2, 4)];
    expect(high.view(3)).toEqual(low.view(3));
    expect(high.lines(3)).toEqual(low.lines(3));
  });

  test("nothing changes when all stay hidden", () => {
    const table = deal({ 1: ["outfit"] })
      .hide(2, 3, 4)
      .play("outfit")
      .pass(2, 3, 4);
    expect(table.lines(1).at(-1)).toBe("Nobody could vote on P1’s Outfit, so nothing changed.");
    expect(table.board).toBe("2/2 2/2 2/2 2/2");
  });
});
