import { expect, test } from "vitest";
import { deal, EVEN } from "../table";

const invited = (board?: string) =>
  deal(
    { 1: ["collaborate"], 2: ["collaborate", "ask", "ask"], 3: ["burden", "claim"], 4: ["humor"] },
    board,
  ).play("collaborate");

test("a join gains the player 1 Power; the joiner gains nothing, and redraws", () => {
  const table = invited().join(2, "collaborate").closeWindow();
  expect([table.board, table.draws]).toEqual(["3/2 2/2 2/2 2/2", [2]]);
  expect(table.state.discards).toEqual(["collaborate", "collaborate"]);
});

test("any two cards join too, and both are redrawn", () => {
  const table = invited().join(3, "burden", "claim").closeWindow();
  expect([table.board, table.draws]).toEqual(["3/2 2/2 2/2 2/2", [3, 3]]);
});

test("a holder of Collaborate may pay with two cards instead; one other card is not enough", () => {
  expect(invited().choices(2)).toEqual([
    { type: "join", cards: ["collaborate"] },
    { type: "join", cards: ["ask", "collaborate"] },
    { type: "join", cards: ["ask", "ask"] },
    { type: "pass" },
  ]);
  expect(invited().choices(4)).toEqual([{ type: "pass" }]);
});

test("with no offer, nothing happens", () => {
  for (const table of [
    invited().closeWindow(),
    invited().timeOut(),
    invited("2/2 2/2* 2/2* 2/2*"),
  ]) {
    expect(table.lines(1).at(-1)).toBe("Nobody joined P1’s Collaborate.");
    expect(table.board.replaceAll("*", "")).toBe(EVEN);
  }
});

test("of several offers the player picks one, and only that seat pays", () => {
  const table = invited().join(2, "collaborate").join(3, "burden", "claim").closeWindow();
  expect(table.choices(1)).toEqual([
    { type: "pick", seat: 2 },
    { type: "pick", seat: 3 },
  ]);
  table.answer(1, { type: "pick", seat: 3 });
  expect([table.board, table.draws]).toEqual(["3/2 2/2 2/2 2/2", [3, 3]]);
  expect(table.hand(2)).toEqual(["ask", "ask", "collaborate"]);
});

test("a pick that times out goes by lot", () => {
  const table = invited().join(2, "collaborate").join(3, "burden", "claim").closeWindow().timeOut();
  expect(table.board).toBe("3/2 2/2 2/2 2/2");
  expect(table.events("play-joined")).toHaveLength(1);
});

test("offers to join are sealed until the window closes", () => {
  expect(invited().join(2, "collaborate").view(1)).toEqual(invited().view(1));
});

test("a seat that sits out is not invited", () => {
  expect(invited("2/2 0/2* 2/2 2/2").awaited("join")).toEqual([3, 4]);
});
