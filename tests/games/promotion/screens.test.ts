// What the table's screen tells a player before they move.

import { expect, test } from "vitest";
import { exclusionWarning, forecast, winWarning } from "@/app/_games/promotion/asks/forecast";
import { seatsBySide } from "@/app/_games/promotion/board/places";
import { cardsPicked } from "@/app/_games/promotion/cards/copies";
import { whyNotNow } from "@/app/_games/promotion/deals/obstacles";
import type { Card } from "@/lib/games/promotion/deck";
import { view } from "@/lib/games/promotion/view";
import { deal } from "./table";
import { CARDS } from "./standard";

const play = (card: Card, target: number | null = null) => ({
  actor: 1,
  card,
  target,
  partner: null,
});
const seen = (board: string, options = {}) => view(deal({}, board, options).state, 1);

test("a forecast’s verbs agree with its reader", () => {
  expect(forecast(play("blame", 2), 1, CARDS)).toBe("{1} gain 1 Power and {2} loses 1 Power.");
  expect(forecast(play("blame", 2), 2, CARDS)).toBe("{1} gains 1 Power and {2} lose 1 Power.");
  expect(forecast(play("blame"), 1, CARDS)).toBe("{1} gain 1 Power and the target loses 1 Power.");
});

test("a player is warned of a play that will exclude them, or might", () => {
  const board = "0/2 2/2 2/2 2/2";
  expect(exclusionWarning(seen(board), play("volunteer"), CARDS)).toContain("you will sit out");
  expect(exclusionWarning(seen(board), play("compete", 2), CARDS)).toContain("if it goes badly");
  expect(exclusionWarning(seen(board), play("assign", 2), CARDS)).toBeUndefined();
  expect(exclusionWarning(seen(board), play("humor"), CARDS)).toBeUndefined();
  expect(
    exclusionWarning(seen(board, { exclusion: "both" }), play("volunteer"), CARDS),
  ).toBeUndefined();
});

test("the table is warned of a play that could win, for whichever seat", () => {
  expect(winWarning(seen("5/3 2/2 2/2 2/2"), play("humor"), CARDS)).toContain("{1}");
  expect(winWarning(seen("2/2 4/5 2/2 2/2"), play("opportunity", 2), CARDS)).toContain("for {2}.");
  expect(winWarning(seen("5/3 2/2 2/2 2/2"), play("network"), CARDS)).toBeUndefined();
  expect(winWarning(seen("4/5 2/2 2/2 2/2"), play("outside-offer"), CARDS)).toBeUndefined();
});

test("a trade that cannot be made says why", () => {
  const table = deal({ 1: ["claim"] }, "2/2 2/2 2/2 0/2*");
  const why = (own: number, other: number) => whyNotNow(view(table.state, own), own, other);
  expect(why(2, 1)).toBeNull();
  expect(why(2, 3)).toContain("{1's} turn");
  expect(why(1, 4)).toContain("{4} cannot trade cards");
  expect(why(4, 1)).toContain("while you sit out");
  table.announce("claim");
  expect(why(2, 1)).toContain("a card is in play");
});

test("seats run clockwise from one’s own", () => {
  expect(seatsBySide(seen("2/2 2/2 2/2 2/2"), 4)).toEqual({
    bottom: [4],
    left: [1],
    top: [2],
    right: [3],
  });
  expect(seatsBySide(seen("2/2 2/2 2/2 2/2 2/2 2/2"), 3)).toEqual({
    bottom: [3],
    left: [4, 5],
    top: [6],
    right: [1, 2],
  });
});

test("a picked card stays picked when a trade takes another away", () => {
  expect(cardsPicked(["claim", "humor"], ["ask-0", "claim-0"])).toEqual(["claim"]);
});
