import { expect, test } from "vitest";
import { ALL_CARDS } from "@/lib/games/promotion/deck";
import { answerInput } from "../../playthrough";
import { deal, EVEN, NOT_A_CHOICE, NOT_ASKED } from "../table";

const blamed = (board?: string) =>
  deal(
    { 1: ["blame", "challenge"], 2: ["challenge", "challenge"], 3: ["challenge"] },
    board,
  ).announce("blame", { target: 2 });

test.each(ALL_CARDS.filter((card) => card !== "challenge"))(
  "it blocks %s, costs and all",
  (card) => {
    const table = deal({ 1: [card], 2: ["ask"], 4: ["challenge"] });
    const play = table.choices(1).find((choice) => choice.type === "play" && choice.keepOpen);
    table.answer(1, play!).challenge(4).closeWindow();
    expect([table.board, table.asking, table.draws]).toEqual([EVEN, "trading", [4]]);
    expect(table.state.discards).toEqual([card, "challenge"]);
  },
);

test("it cannot be the turn's play", () => {
  expect(() => deal({ 1: ["challenge"] }).play("challenge")).toThrow(NOT_A_CHOICE);
});

test("nobody challenges their own card, or while sitting out", () => {
  expect(blamed().awaited("challenge")).toEqual([2, 3, 4]);
  expect(blamed().challenge(2).awaited("challenge")).toEqual([1, 3, 4]);
  expect(() => blamed("2/2 0/2* 2/2 2/2").challenge(2)).toThrow(NOT_ASKED);
});

test("it takes a Challenge card", () => {
  expect(() => blamed().challenge(4)).toThrow(NOT_A_CHOICE);
});

test("a second Challenge reinstates the card, and there is no third", () => {
  const table = blamed().challenge(2).challenge(3);
  expect([table.board, table.asking, table.draws]).toEqual(["3/2 1/2 2/2 2/2", "trading", [2, 3]]);
});

test("the player may challenge a Challenge, and does not redraw", () => {
  const table = blamed().challenge(2).challenge(1);
  expect([table.board, table.hand(1), table.draws]).toEqual(["3/2 1/2 2/2 2/2", [], [2]]);
});

test("of two sent at once the first counts; the other is neither spent nor a counter", () => {
  const table = blamed();
  const late = answerInput(3, table.prompts(3)[0]!.id, { type: "challenge" });
  expect(() => table.challenge(2).send(late)).toThrow(NOT_ASKED);
  expect(table.hand(3)).toEqual(["challenge"]);
});

test("Gossip under two Challenges goes on to its partner, who may pay with a redrawn card", () => {
  const table = deal({ 1: ["gossip"], 2: ["challenge", "ask"], 3: ["challenge"] })
    .announce("gossip", { partner: 2, target: 3 })
    .challenge(3)
    .challenge(2);
  table.join(2, ...table.hand(2));
  expect([table.board, table.draws, table.handSizes]).toEqual([
    "2/3 2/2 2/1 2/2",
    [3, 2, 2, 2],
    [0, 2, 1, 0],
  ]);
  expect(table.lines(4).slice(1)).toEqual([
    "P1 played Gossip with P2 about P3.",
    "P3 challenged P1’s Gossip.",
    "P2 challenged the Challenge, so P1’s Gossip stood.",
    expect.stringMatching(/^P2 joined P1’s Gossip, paying with Ask and /),
    "P1 gained 1 Status and P3 lost 1 Status.",
  ]);
});
