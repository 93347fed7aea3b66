import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { castTable } from "@/lib/sessions/launch/roles";
import { fewestBots, tableSizes } from "@/lib/sessions/seating/table-sizes";
import { CASES } from "../../support/games";

const TITLES = ["Buyer", "Seller"];
const cast = (people: (string | null)[], chosen = {}, seed = 1) => {
  const result = castTable(TITLES, people, chosen, seededRandom(seed));
  return result.ok ? result.value : result.reason;
};

test.each(CASES)("in $about.title, bots play only when there are too few for a table", (game) => {
  const { seats } = game.about;
  for (let people = 1; people <= 60; people++) {
    expect(fewestBots(people, seats)).toBe(Math.max(0, seats.min - people));
    expect(tableSizes(people, seats)).toHaveLength(Math.max(1, Math.floor(people / seats.min)));
  }
});

test("by lot, anyone may get either role, and either role may be the shared one", () => {
  const seen = Array.from({ length: 100 }, (_, seed) => cast(["a", "b", "c"], {}, seed));
  expect(new Set(seen.map((each) => JSON.stringify(each))).size).toBe(12);
});

test("by hand, each gets their role, and the rest fill the others", () => {
  expect(cast(["a", "b", "c"], { a: 1, b: 1 })).toEqual({
    people: ["c", expect.stringMatching(/a|b/), expect.stringMatching(/a|b/)],
    roles: [0, 1, 1],
  });
  expect(cast(["a", null], { a: 1 })).toEqual({ people: [null, "a"], roles: [0, 1] });
});

test("a bot never shares a role", () => {
  expect(cast(["a", "b", null], { a: 0 })).toEqual({ people: ["a", "b"], roles: [0, 1] });
});

test("roles that cannot be played are refused, by name", () => {
  expect(cast(["a", "b"], { a: 0, b: 0 })).toBe("nobody has the role “Seller”.");
  expect(cast(["a", "b", "c", "d"], { a: 0, b: 0, c: 0 })).toMatch(/more than two .* “Buyer”/);
  expect(cast(["a", "b"], { a: 2 })).toMatch(/does not have/);
});
