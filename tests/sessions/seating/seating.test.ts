import { describe, expect, it } from "vitest";
import { headcounts, tableSizes } from "@/lib/sessions/seating/table-sizes";

const FOUR_TO_SIX = { min: 4, max: 6, preferred: [5, 6, 4] };

describe("seating", () => {
  it.each([
    [0, []],
    [1, [4]],
    [7, [4, 4]],
    [15, [5, 5, 5]],
    [63, [6, 6, 6, 5, 5, 5, 5, 5, 5, 5, 5, 5]],
  ])("puts %i people at tables of %j", (people, sizes) => {
    expect(tableSizes(people, FOUR_TO_SIX)).toEqual(sizes);
  });

  it("prefers the sizes that a game prefers to an even split", () => {
    expect(tableSizes(14, { min: 2, max: 12, preferred: [8, 6, 10, 12] })).toEqual([8, 6]);
  });

  it("spreads bots over the tables", () => {
    expect(headcounts(13, { min: 5, max: 5, preferred: [5] })).toEqual([5, 4, 4]);
  });
});
