import { describe, expect, test } from "vitest";
import { coalitionsDataset } from "@/lib/exports/data/coalitions";
import { stretchesOf } from "@/lib/analysis/measures/declared";
import { flowsOf, pickedOn } from "@/lib/analysis/measures/help-and-harm";
import { momentsOf } from "@/lib/analysis/measures/moments";
import { observedCoalitions } from "@/lib/analysis/measures/observed";
import type { Game } from "@/lib/engine/game";
import { deal } from "../games/promotion/table";
import { alliance, known, turn, vote, votes } from "./made-up-games";
import { promotion } from "../games/promotion/standard";

const among =
  (...seats: number[]) =>
  (from: number, to: number) =>
    seats.includes(from) && seats.includes(to);

describe("observed coalitions", () => {
  test("two who back each other and nobody else are found, with their counts", () => {
    expect(observedCoalitions(votes(20, among(1, 2)))).toEqual([
      {
        members: [1, 2],
        from: turn(7),
        to: null,
        evidence: ["1 backed 2 4 of 4 (others: 0 of 12).", "2 backed 1 4 of 4 (others: 0 of 12)."],
      },
    ]);
  });

  test.each([true, false])("a table where every vote is the same (Up: %s) has none", (up) => {
    expect(observedCoalitions(votes(100, () => up))).toEqual([]);
  });

  test("favour that is not returned is no coalition", () => {
    expect(observedCoalitions(votes(100, (from, to) => from === 1 && to === 2))).toEqual([]);
  });

  test("three who all link up are one coalition", () => {
    const standing = observedCoalitions(votes(30, among(1, 3, 4))).filter(({ to }) => !to);
    expect(standing.map(({ members }) => members)).toEqual([[1, 3, 4]]);
  });

  test("one slip does not end a coalition, but a lasting change does", () => {
    const slip = votes(40, (from, to, at) => among(1, 2)(from, to) && at !== 11);
    expect(observedCoalitions(slip)).toMatchObject([{ from: turn(7), to: null }]);
    const split = votes(40, (from, to, at) => among(1, 2)(from, to) && at <= 10);
    expect(observedCoalitions(split)).toMatchObject([{ from: turn(7), to: { turn: 17 } }]);
  });

  test("the turn in hand is not judged", () => {
    expect(observedCoalitions({ ...votes(7, among(1, 2)), turns: 6 })).toEqual([]);
  });
});

describe("declared coalitions", () => {
  const changing = alliance([1, 2], { from: 2 });
  changing.memberships.push({ seat: 4, joined: turn(5), left: turn(9) });

  test("an alliance has a stretch for each set of members", () => {
    expect(stretchesOf(changing)).toEqual([
      { members: [1, 2], from: turn(2), to: turn(5) },
      { members: [1, 2, 4], from: turn(5), to: turn(9) },
      { members: [1, 2], from: turn(9), to: null },
    ]);
  });

  test("coalitions.csv has a row a stretch, and secret alliances too", () => {
    const alliances = [changing, alliance([3, 4], { secret: true, from: 3, to: 7 })];
    const rows = coalitionsDataset(promotion as Game).rows({ ...deal({}).record(), alliances });
    expect(rows.map((row) => Object.values(row).join())).toEqual([
      "1,declared,1 2,2,5,false,",
      "1,declared,1 2 4,5,9,false,",
      "1,declared,1 2,9,,false,",
      "2,declared,3 4,3,7,true,",
    ]);
  });
});

describe("moments", () => {
  const betrayals = (parts: Parameters<typeof known>[0]) =>
    momentsOf(known(parts))
      .filter(({ kind }) => kind === "betrayal")
      .map(({ when, secret }) => [when.turn, secret]);

  test("the first open alliance and the first secret one are flagged", () => {
    const alliances = [
      alliance([1, 2], { secret: true, from: 1 }),
      alliance([2, 3], { from: 2 }),
      alliance([4, 5], { from: 3 }),
    ];
    expect(momentsOf(known({ alliances })).map(({ text, secret }) => [text, secret])).toEqual([
      ["{1} and {2} formed Back Room.", true],
      ["{2} and {3} formed Club.", false],
    ]);
  });

  test("a betrayal is the first harm between allies, while they are allies", () => {
    const alliances = [alliance([1, 2], { from: 2, to: 6 })];
    const innocent = [
      vote(2, 1, 2, false),
      vote(3, 1, 2, true),
      vote(4, 1, 3, false),
      vote(7, 1, 2, false),
    ];
    expect(betrayals({ alliances, interactions: innocent })).toEqual([]);
    expect(
      betrayals({ alliances, interactions: [vote(5, 1, 2, false), vote(6, 2, 1, false)] }),
    ).toEqual([[5, false]]);
  });

  test("a betrayal is secret when its alliance or its deed is, and hides no open one", () => {
    const harm = vote(3, 1, 2, false);
    const secret = alliance([1, 2], { secret: true });
    expect(betrayals({ alliances: [secret], interactions: [harm] })).toEqual([[3, true]]);
    const interactions = [{ ...harm, secret: true }, vote(4, 1, 2, false)];
    expect(betrayals({ alliances: [secret, alliance([1, 2])], interactions })).toEqual([
      [3, true],
      [4, false],
    ]);
  });
});

describe("help and harm", () => {
  test("each direction is counted apart, and a chance let go is neither", () => {
    const interactions = [vote(1, 1, 2, true), vote(2, 1, 2, false), vote(3, 2, 1, true)];
    interactions.push({ ...vote(4, 3, 1, true), effect: "none" });
    expect(flowsOf(known({ interactions }))).toEqual([
      { from: 1, to: 2, help: 1, harm: 1 },
      { from: 2, to: 1, help: 1, harm: 0 },
    ]);
  });

  test("a seat is picked on after three rounds of harm from several, beyond its share", () => {
    expect(pickedOn(votes(15, (_, to) => to !== 3))).toEqual([
      { seat: 3, by: [1, 2, 4, 5], times: 12, rounds: 3 },
    ]);
    expect(pickedOn(votes(14, (_, to) => to !== 3))).toEqual([]);
    expect(pickedOn(votes(15, () => false))).toEqual([]);
    expect(pickedOn(votes(15, (from, to) => to !== 3 || from > 2))).toEqual([]);
    expect(pickedOn(votes(20, (_, to, at) => to !== 3 || at > 15))).toEqual([]);
  });
});
