import { describe, expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { ALL_CARDS, type Card } from "@/lib/games/promotion/deck";
import { deal, NOT_A_CHOICE, NOT_ASKED, Table } from "../table";
import { promotion, FULL_DECK } from "../standard";

function begun(seatCount: number, seed = 1, options = {}): Table {
  const table = new Table(promotion, seatCount, options);
  table.random = seededRandom(seed);
  return table.send({ type: "begin" });
}

describe("the deal", () => {
  test("the deck has 12 Collaborate, 6 Challenge and 4 of each of 18 others", () => {
    const copies = (card: Card) => FULL_DECK.filter((each) => each === card).length;
    expect([copies("collaborate"), copies("challenge")]).toEqual([12, 6]);
    expect(ALL_CARDS.filter((card) => copies(card) === 4)).toHaveLength(18);
    expect(FULL_DECK).toHaveLength(90);
  });

  test.each([4, 5, 6])(
    "each of %i seats gets 2 Power, 2 Status, a Collaborate and three more",
    (count) => {
      const table = begun(count);
      const hands = table.events("game-started")[0]!.hands;
      expect(hands.map((hand) => [hand.length, hand.includes("collaborate")])).toEqual(
        Array(count).fill([4, true]),
      );
      expect(table.board).toBe(Array(count).fill("2/2").join(" "));
    },
  );

  test("any seat may go first, and begins by drawing", () => {
    const tables = Array.from({ length: 30 }, (_, seed) => begun(4, seed));
    expect(new Set(tables.map(({ state }) => state.first))).toEqual(new Set([1, 2, 3, 4]));
    for (const table of tables) {
      expect([table.draws, table.awaited("turn")]).toEqual([
        [table.state.first],
        [table.state.first],
      ]);
    }
  });

  test("an unequal start is dealt by seat", () => {
    const starts = [0, 1, 2, 3, 4, 5].map((power) => ({ power, status: 5 - power }));
    expect(begun(4, 1, { starts }).board).toBe("0/5 1/4 2/3 3/2");
  });
});

describe("a turn", () => {
  test("goes round the table, each seat drawing one", () => {
    expect(deal({}).endTurns(5).draws).toEqual([2, 3, 4, 1, 2]);
  });

  test("belongs to one seat", () => {
    expect(() => deal({}).pass(2)).toThrow(NOT_ASKED);
  });

  test("ends with its play, which is not redrawn", () => {
    const table = deal({ 1: ["claim"] }).play("claim", { keepOpen: false });
    expect([table.awaited("turn"), table.hand(1), table.state.discards]).toEqual([
      [2],
      [],
      ["claim"],
    ]);
  });

  test("has one play, even when kept open for trading", () => {
    const table = deal({ 1: ["claim", "claim"] }).play("claim");
    expect(() => table.play("claim")).toThrow(NOT_A_CHOICE);
    expect(table.timeOut().awaited("turn")).toEqual([2]);
  });

  test("plays only a card that is held", () => {
    expect(() => deal({ 1: ["ask", "blame"] }).play("collaborate")).toThrow(NOT_A_CHOICE);
  });

  test.each(["ask", "assign", "blame", "burden", "compete", "escalate", "opportunity"] as const)(
    "aims %s at one other seat",
    (card) => {
      const choices = deal({ 1: [card], 2: ["claim"], 3: ["claim"], 4: ["claim"] }).choices(1);
      const targets = choices.flatMap((choice) => (choice.type === "play" ? [choice.target] : []));
      expect(new Set(targets)).toEqual(new Set([2, 3, 4]));
    },
  );

  test("reshuffles the discards when its draw finds the deck empty", () => {
    const table = deal({});
    table.state = { ...table.state, deck: ["humor"], discards: ["claim", "claim"] };
    expect(table.endTurns().view(1)).toMatchObject({ deckSize: 0, discards: ["claim", "claim"] });
    expect(table.endTurns().view(1)).toMatchObject({ deckSize: 1, discards: [] });
    expect([table.hand(2), table.hand(3)]).toEqual([["humor"], ["claim"]]);
  });
});

describe("the hand limit", () => {
  const eight: Card[] = ["ask", "ask", "blame", "blame", "claim", "claim", "humor", "humor"];
  const overfull = () => deal({ 2: eight }).endTurns();

  test("a draw to eight needs no discard", () => {
    expect(deal({ 2: eight.slice(1) }).endTurns().asking).toBe("turn");
  });

  test("a ninth card means a discard before any play or trade", () => {
    const table = overfull();
    expect(() => table.play("claim")).toThrow(NOT_A_CHOICE);
    expect(() => table.offer(2, 1, ["ask"])).toThrow("Trading opens once the discard is made.");
    table.answer(2, { type: "discard", card: "ask" });
    expect([table.handSizes[1], table.state.discards, table.awaited("turn")]).toEqual([
      8,
      ["ask"],
      [2],
    ]);
  });

  test("a discard that times out is made for the seat, which keeps its turn", () => {
    const table = overfull().timeOut();
    expect([table.handSizes[1], table.awaited("turn")]).toEqual([8, [2]]);
  });
});
