import { expect, test } from "vitest";
import { plainText, type TableNames } from "@/app/_ui/table/seats";
import { who, whose } from "@/lib/engine/phrase";

test("a right-to-left name is isolated, and its possessive stays outside", () => {
  const cast = {
    occupants: [{ name: "عمر" }, { name: "Ana" }],
    me: null,
    userTexts: {},
  } as TableNames;
  expect(plainText(`${who(2)} took ${whose(1)} card`, cast)).toBe(
    "Ana took \u2068عمر\u2069’s card",
  );
});
