import { expect, test } from "vitest";
import { optionsSchema } from "@/lib/games/promotion/options";

const starts = (power: unknown, status: unknown) => Array(6).fill({ power, status });

test("the defaults are the printed game", () => {
  expect(optionsSchema.parse({})).toEqual({
    goal: 5,
    starts: null,
    exclusion: "either",
    openTrades: false,
    anonymousBallots: false,
    alwaysShown: false,
    perform: false,
  });
});

test.each([
  [{ goal: 2 }, "The goal must be a whole number from 3 to 7."],
  [{ goal: 8 }, "The goal must be a whole number from 3 to 7."],
  [{ goal: 4.5 }, "The goal must be a whole number from 3 to 7."],
  [{ starts: starts(2, 2).slice(2) }, "An unequal start needs counts for all 6 seats."],
  [{ starts: starts(-1, 2) }, "A starting count cannot be below 0."],
  [{ starts: starts(2, 7) }, "A starting count cannot be above 6."],
  [{ starts: starts("", 2) }, "A starting count must be a number."],
  [{ goal: 4, starts: starts(4, 4) }, "One seat would start with enough of both to win."],
])("bad options are refused with their cause (%#)", (options, reason) => {
  expect(optionsSchema.safeParse(options).error?.issues[0]?.message).toContain(reason);
});
