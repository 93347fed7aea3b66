import { expect, test } from "vitest";
import { deal } from "../table";

const escalated = (board?: string) =>
  deal({ 1: ["escalate", "escalate", "challenge"], 2: ["escalate"], 3: ["escalate"] }, board).play(
    "escalate",
    { target: 2 },
  );

test("unanswered, it gains the player 1 Status and costs the target 1", () => {
  expect(escalated().pass(2).board).toBe("2/3 2/1 2/2 2/2");
  expect(escalated().timeOut().board).toBe("2/3 2/1 2/2 2/2");
});

test("answered with Escalate, it costs both 1 Status, and the target redraws", () => {
  const table = escalated().answer(2, { type: "counter" });
  expect([table.board, table.draws]).toEqual(["2/1 2/1 2/2 2/2", [2]]);
  expect(table.state.discards).toEqual(["escalate", "escalate"]);
});

test("only the target may answer, and the answer cannot be challenged or answered", () => {
  expect(escalated().awaited("counter")).toEqual([2]);
  expect(escalated().answer(2, { type: "counter" }).asking).toBe("trading");
});

test("an answer can exclude both", () => {
  expect(escalated("2/0 2/0 2/2 2/2").answer(2, { type: "counter" }).board).toBe(
    "2/0* 2/0* 2/2 2/2",
  );
});

test("a target who sits out cannot answer", () => {
  expect(escalated("2/2 0/2* 2/2 2/2").board).toBe("2/3 0/1* 2/2 2/2");
});
