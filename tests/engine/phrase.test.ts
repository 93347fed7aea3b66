import { expect, test } from "vitest";
import {
  counted,
  phraseParts,
  signed,
  phraseToText,
  who,
  whoAll,
  whose,
} from "@/lib/engine/phrase";

test("a phrase splits into its words and its seats", () => {
  expect(phraseParts(`${who(13)} blocked ${whose(2)} card.`)).toEqual([
    { seat: 13, possessive: false },
    " blocked ",
    { seat: 2, possessive: true },
    " card.",
  ]);
});

test("a name stays text, even one that looks like a seat or a pattern", () => {
  const names = ["{2}", "$&", "Ola"];
  expect(
    phraseToText(`${whoAll([1, 2, 3])} saw ${whose(3)} card.`, (seat) => names[seat - 1]!),
  ).toBe("{2}, $& and Ola saw Ola’s card.");
});

test("numbers are worded with their plural and their sign", () => {
  expect([counted(0, "card"), counted(1, "card"), counted(2, "hippy", "hippies")]).toEqual([
    "0 cards",
    "1 card",
    "2 hippies",
  ]);
  expect([signed(2), signed(-1)]).toEqual(["+2", "−1"]);
});
