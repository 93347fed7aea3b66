import { describe, expect, test } from "vitest";
import type { BarChart } from "@/lib/charts/bars/chart";
import type { TableRecord } from "@/lib/engine/report/report";
import { seatsUpTo } from "@/lib/engine/seat";
import type { Promotion } from "@/lib/games/promotion/types";
import { turn } from "../../analysis/made-up-games";
import { workedGame } from "./worked-game";
import { promotion } from "./standard";

type Record = TableRecord<Promotion>;

const stopped = (table = workedGame()): Record => ({ ...table.record(), stopped: true });
const finding = (id: string, ...records: Record[]) =>
  promotion.report
    .findings(records)
    .map(({ chart }) => chart)
    .find((chart) => chart.id === id) as BarChart;

function counts(id: string, record = stopped()) {
  const { categories, series } = finding(id, record);
  return categories.map((category, index) => `${category}: ${series[0]?.counts?.[index]}`);
}

describe("in the worked game", () => {
  test("each point is put down to its source", () => {
    const { categories, series, summary } = finding("points-by-source", stopped());
    expect(categories.map((name, i) => [name, ...series.map(({ values }) => values[i])])).toEqual([
      ["Gained from own card", 2, null],
      ["Gained from others’ votes", 1, 2],
      ["Gained from a partner", 1, null],
      ["Lost to others’ attacks", -1, null],
    ]);
    expect(summary).toContain("2 of 2 points of the Status gained, against 2 of 4 of the Power");
  });

  test("a kind of card is counted on the turns when one was held", () => {
    expect(counts("style")).toEqual([
      "Force, as in Blame: 1 of 3",
      "Approval, as in Humor: 3 of 3",
      "Partnership, as in Collaborate: 1 of 5",
      "Advancement, as in Claim: 0 of 1",
      "Chance, as in Offsite: 0 of 0",
    ]);
  });

  test("a player leans to force or to favour beside their own table", () => {
    expect(counts("force-or-favour")).toEqual(["Force: 1 of 1", "Favour: 1 of 3"]);
  });

  test("a vote goes by the player's place before the card", () => {
    expect(counts("votes-by-place")).toEqual([
      "In the lead: 2 of 3",
      "In between: 2 of 3",
      "Last or joint last: 2 of 3",
    ]);
  });

  test("an attack is set against an even chance for each rival", () => {
    expect(counts("attacks-by-place")[0]).toBe("In the lead: 1 of 1");
    expect(finding("attacks-by-place", stopped()).benchmark?.values).toEqual([1 / 3, 1 / 3, 1 / 3]);
  });

  test("a vote answers the last thing that the player did to the voter", () => {
    expect(counts("reciprocity")).toEqual(["Helped: 2 of 2", "Harmed: 0 of 1"]);
  });

  test("an anonymous ballot is nothing that a voter could repay", () => {
    const record = stopped(workedGame({ anonymousBallots: true }));
    expect(finding("reciprocity", record)).toBeUndefined();
    expect(finding("after-a-promise", record)).toBeUndefined();
  });

  test("one promise was kept and repaid, and one broken and punished", () => {
    expect(counts("promises")).toEqual(["To vote Up: 1 of 2"]);
    expect(counts("after-a-promise")).toEqual(["Broken: 0 of 1", "Kept: 1 of 1"]);
  });

  test("a member of an alliance was in it for half of the game", () => {
    const memberships = [1, 3, 4].map((from, index) => ({
      seat: index + 1,
      joined: turn(from),
      left: null,
    }));
    const alliances = [{ id: "a", name: "Club", secret: false, memberships }];
    expect(counts("alliances", { ...stopped(), alliances })).toEqual([
      "Half the game or more: 2 of 2",
      "Less, or never: 0 of 2",
    ]);
  });
});

test("a bot's votes, cards and points are left out of what is said about people", () => {
  const people = stopped();
  const events = people.events.map((each) =>
    "seat" in each.event && each.event.seat === 4 ? { ...each, by: "bot" as const } : each,
  );
  const record = { ...people, events };
  expect(counts("votes-by-place", record)).toEqual([
    "In the lead: 1 of 2",
    "In between: 1 of 2",
    "Last or joint last: 2 of 3",
  ]);
  expect(counts("style", record)[1]).toBe("Approval, as in Humor: 2 of 2");
  expect(finding("points-by-source", record).series[1]?.values).toEqual([null, 1, null, null]);
});

test("a title says what one table did, in counts until there are enough for a percentage", () => {
  const title = (tables: number) =>
    finding("reciprocity", ...seatsUpTo(tables).map((number) => ({ ...stopped(), number }))).title;
  expect(title(1)).toBe(
    "You voted Up more often after help than after harm: 2 of 2 against 0 of 1",
  );
  expect(title(10)).toBe("You voted Up more often after help than after harm: 100% against 0%");
});

test("no finding names a player, or counts a table that is still playing", () => {
  expect(
    JSON.stringify(promotion.report.findings([stopped()]).map(({ chart }) => chart)),
  ).not.toMatch(/\{\d/);
  expect(promotion.report.findings([workedGame().record()]).map(({ chart }) => chart)).toEqual([]);
});
