import { describe, expect, test } from "vitest";
import { deal } from "../table";

const LAST_ROUND = { type: "last-round" } as const;

describe("a promotion", () => {
  test.each([4, 5, 6, 7])(
    "takes both counts at a goal of %i, and ends the game at once",
    (goal) => {
      const claiming = (power: number, status: number) =>
        deal({ 1: ["claim"] }, `${power}/${status} 2/2 2/2 2/2`, { goal }).play("claim").state
          .outcome;
      expect(claiming(goal - 1, goal)).toEqual({ ending: "promotion", winners: [1] });
      expect(claiming(goal - 1, goal + 2)).toEqual({ ending: "promotion", winners: [1] });
      expect(claiming(goal - 2, goal + 2)).toBeNull();
      expect(claiming(goal + 1, goal - 1)).toBeNull();
    },
  );

  test.each([
    ["4/5 4/5 2/2 2/2", [1, 2]],
    ["2/2 4/5 2/2 2/2", [2]],
    ["4/5 2/2 2/2 2/2", [1]],
    ["2/2 4/5* 2/2 2/2", [2]],
  ])("by Opportunity at %s goes to seats %j", (board, winners) => {
    const table = deal({ 1: ["opportunity"] }, board).play("opportunity", { target: 2 });
    expect(table.state.outcome).toEqual({ ending: "promotion", winners });
  });

  test("goes to the target of a Compete who wins the roll", () => {
    const table = deal({ 1: ["compete"] }, "2/2 4/5 2/2 2/2")
      .loadDice(1, 6)
      .play("compete", { target: 2 });
    expect(table.state.outcome?.winners).toEqual([2]);
  });

  test("is judged once the whole card has resolved", () => {
    expect(
      deal({ 1: ["outside-offer"] }, "4/5 2/2 2/2 2/2").play("outside-offer").state.outcome,
    ).toBeNull();
  });

  test("is stopped by a Challenge", () => {
    const table = deal({ 1: ["claim"], 2: ["challenge"] }, "4/5 2/2 2/2 2/2").announce("claim");
    expect(table.challenge(2).closeWindow().state.outcome).toBeNull();
  });

  test("on the very last turn is a promotion, not the bell", () => {
    const table = deal({ 4: ["claim"] }, "2/2 2/2 2/2 4/5")
      .send(LAST_ROUND)
      .endTurns(3)
      .play("claim");
    expect(table.state.outcome).toEqual({ ending: "promotion", winners: [4] });
  });
});

describe("the bell", () => {
  test.each([0, 1, 3, 4, 6])("called after %i turns, lets the round finish", (played) => {
    const table = deal({})
      .endTurns(played)
      .send(LAST_ROUND)
      .endTurns(3 - (played % 4));
    expect(table.state.outcome).toBeNull();
    expect(table.endTurns().state.outcome?.ending).toBe("bell");
  });

  test("rings after the seat before the one that went first", () => {
    const table = deal({});
    table.state = { ...table.state, first: 3, turn: 3 };
    expect(table.send(LAST_ROUND).endTurns(2).state).toMatchObject({
      active: 2,
      outcome: { ending: "bell" },
    });
  });

  test("rings on a skipped slot too", () => {
    expect(deal({}, "2/2 2/2 2/2 0/2*").send(LAST_ROUND).endTurns(3).state.outcome?.ending).toBe(
      "bell",
    );
  });

  test("is called once, however often it is asked for", () => {
    expect(deal({}).send(LAST_ROUND).send(LAST_ROUND).events("last-round-called")).toHaveLength(1);
  });

  test.each([
    ["the most progress", "2/2 5/2 3/3 1/1", [2]],
    ["counts beyond the goal add nothing", "9/1 4/3 2/2 2/2", [2]],
    ["then the better weak count", "5/1 4/2 3/3 2/2", [3]],
    ["and ties share", "4/3 3/4 5/2 2/2", [1, 2]],
  ])("ranks the seats: %s", (_, board, winners) => {
    expect(deal({}, board).send(LAST_ROUND).endTurns(4).state.outcome).toEqual({
      ending: "bell",
      winners,
    });
  });
});
