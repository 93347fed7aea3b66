import { describe, expect, it } from "vitest";
import { GAMES } from "@/lib/games/registry";
import { seat, tableSizes } from "@/lib/sessions/seating";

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

  it.each(GAMES.map(({ about }) => about))(
    "seats any class for $title once each, with the fewest bots",
    ({ seats }) => {
      for (let count = 1; count <= 600; count += count < 70 ? 1 : 53) {
        const people = Array.from({ length: count }, (_, index) => index + 1);
        const tables = seat(people, tableSizes(count, seats));
        const fewestSeats = Math.max(count, Math.ceil(count / seats.max) * seats.min);

        expect(tables.flat().filter(Boolean).toSorted()).toEqual(people.toSorted());
        expect(tables.flat()).toHaveLength(fewestSeats);
        expect(tables.filter(({ length }) => length < seats.min || length > seats.max)).toEqual([]);
      }
    },
  );

  it("spreads bots over the tables", () => {
    expect(seat(["a", "b", "c", "d"], [3, 3])).toEqual([
      ["a", "c", null],
      ["b", "d", null],
    ]);
  });
});
