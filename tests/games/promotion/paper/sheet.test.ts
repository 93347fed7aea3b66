import { expect, test } from "vitest";
import {
  blankDraft,
  nextDraft,
  withCard,
  withPoint,
  withSeat,
} from "@/app/_games/promotion/paper/draft";
import {
  nextSeat,
  scoredTurns,
  startingScores,
  type Turn,
} from "@/lib/games/promotion/paper/sheet";
import { turnPhrase } from "@/lib/games/promotion/paper/wording";
import { cardsOf } from "@/lib/games/promotion/scenario";
import { standardDeck } from "@/lib/games/promotion/standard-deck";
import { turn } from "./paper-class";

const cards = cardsOf(standardDeck);
const sheetOf = (...turns: Turn[]) => ({
  keeper: 1,
  starts: Array.from({ length: 4 }, () => ({ power: 1, status: 2 })),
  turns: turns.map((each, index) => ({ ...each, event: index + 1 })),
  edition: 0,
  lastTurn: null,
});

test.each([
  ["nobody before the first turn", [], null],
  ["nobody while two have yet to play", [3, 1], null],
  ["the one who has yet to play", [3, 1, 4], 2],
  ["the first again after a round", [3, 1, 4, 2], 3],
  ["whoever followed last time", [3, 1, 4, 2, 3, 1], 4],
  ["past a player who has left", [3, 1, 4, 2, 3, 1, 2, 3, 1], 2],
  ["never the same player again", [3, 1, 4, 2, 3, 3], 1],
])("it suggests %s", (_, order, next) => {
  expect(nextSeat(sheetOf(...order.map((seat) => turn(seat))))).toBe(next);
});

test("a loss stops at 0, and one that cannot be paid puts its seat out for a round", () => {
  const sheet = sheetOf(
    turn(1, null, "1 power -2"),
    turn(2, "assign", "1 power -1"),
    turn(3, null, "1 power -1"),
  );
  const [first, second, third] = scoredTurns(sheet, "either");
  expect(first).toMatchObject({ changes: [{ moved: -1 }], excluded: [] });
  expect(second).toMatchObject({ changes: [{ moved: 0 }], excluded: [1] });
  expect(third!.after[0]).toEqual({ power: 0, status: 2, excludedThrough: 6 });
  expect(scoredTurns(sheet, "both").flatMap(({ excluded }) => excluded)).toEqual([]);
  expect(
    nextDraft({ ...sheet, turns: [...sheet.turns, { ...turn(4), event: 4 }] }, third!.after, cards),
  ).toMatchObject({ seat: 1, card: "skipped" });
});

test("a turn is told in the deck's own words", () => {
  const own = {
    ...cards,
    words: { power: "Budget", status: "Trust" },
    blame: { ...cards.blame, title: "Incident" },
  };
  const [blame, plain] = scoredTurns(
    sheetOf(turn(3, "blame", "2 power -1", "3 power +1"), turn(1)),
    "either",
  );
  expect(turnPhrase(blame!, own)).toBe("{3} played Incident: +1 Budget; {2} −1 Budget.");
  expect(turnPhrase(plain!, own)).toBe("{1's} turn: no change.");
});

test("a card fills in its player's points, and never over what was tapped", () => {
  const scores = startingScores(sheetOf());
  const claim = withCard(withSeat(blankDraft(1), 2, scores, cards), "claim", cards);
  expect(claim).toMatchObject(turn(2, "claim", "2 power +1"));
  expect(withSeat(claim, 3, scores, cards)).toMatchObject(turn(3, "claim", "3 power +1"));
  expect(withCard(claim, "humor", cards)).toMatchObject(turn(2, "humor"));
  const tapped = withPoint(withCard(claim, "pass", cards), 2, "status", 1);
  expect(tapped).toMatchObject(turn(2, null, "2 status +1"));
  expect(withCard(tapped, "claim", cards)).toMatchObject(turn(2, "claim", "2 status +1"));
});
