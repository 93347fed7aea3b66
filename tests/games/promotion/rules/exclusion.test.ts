import { expect, test } from "vitest";
import { deal } from "../table";

test("holding 1 and losing 2 ends at 0, with no exclusion", () => {
  const table = deal({ 1: ["humor"] }, "2/1 2/2 2/2 2/2")
    .play("humor")
    .vote("down down down");
  expect(table.board).toBe("2/0 2/2 2/2 2/2");
  expect(table.lines(2).at(-1)).toBe("P1 lost 1 Status.");
});

test("having none of the other count does not exclude", () => {
  expect(deal({ 1: ["assign"] }, "2/2 2/0 2/2 2/2").play("assign", { target: 2 }).board).toBe(
    "2/2 1/0 2/2 2/2",
  );
});

test.each([
  ["0/1", "0/1"],
  ["0/0", "0/0*"],
])("where it takes being out of both, losing Power at %s leaves %s", (before, after) => {
  const table = deal({ 1: ["assign"] }, `2/2 ${before} 2/2 2/2`, { exclusion: "both" });
  expect(table.play("assign", { target: 2 }).board).toBe(`2/2 ${after} 2/2 2/2`);
});

test("a card is judged on the counts from before it, so its gain does not save its player", () => {
  const table = deal({ 1: ["outside-offer"] }, "0/0 2/2 2/2 2/2", { exclusion: "both" });
  expect(table.play("outside-offer").board).toBe("1/0* 2/2 2/2 2/2");
});

test.each([4, 5, 6])(
  "at %i seats it lasts that many turn slots, and skips one turn and its draw",
  (count) => {
    const table = deal({ 1: ["assign"] }, `2/2 2/2 0/2${" 2/2".repeat(count - 3)}`).play("assign", {
      target: 3,
    });
    table.endTurns(count - 1);
    expect([table.state.turn, table.state.active]).toEqual([count + 1, 1]);
    expect(table.board).toContain("0/2*");
    expect(table.draws).not.toContain(3);
    expect(table.endTurns().board).not.toContain("*");
    expect(table.endTurns().awaited("turn")).toEqual([3]);
  },
);

test("a seat that excludes itself cannot trade on, and misses its next turn only", () => {
  const table = deal({ 1: ["volunteer"] }, "0/2 2/2 2/2 2/2").play("volunteer", { keepOpen: true });
  expect(table.endTurns(6).draws).toEqual([2, 3, 4, 2, 3, 4, 1]);
});

test("a further loss does not lengthen it", () => {
  const table = deal({ 1: ["assign"], 2: ["assign"] }, "2/2 2/2 2/2 0/2");
  table.play("assign", { target: 4 }).endTurns().play("assign", { target: 4 });
  expect(table.events("seat-excluded")).toEqual([{ type: "seat-excluded", seat: 4, through: 5 }]);
});

test("play goes on when every seat sits out", () => {
  const table = deal({ 1: ["volunteer"] }, "0/2 0/2* 0/2* 0/2*").play("volunteer");
  expect([table.state.turn, table.awaited("turn")]).toEqual([6, [2]]);
});
