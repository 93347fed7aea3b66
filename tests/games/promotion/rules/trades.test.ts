import { describe, expect, test } from "vitest";
import type { Card } from "@/lib/games/promotion/deck";
import { answerInput } from "../../playthrough";
import { deal, EVEN, NOT_A_CHOICE, NOT_ASKED } from "../table";

const market = (board = EVEN, options = {}) =>
  deal({ 1: ["ask", "blame", "claim"], 2: ["humor", "outfit"], 3: ["burden"] }, board, options);

describe("a trade", () => {
  test("swaps cards in any ratio once both consent, with no redraw", () => {
    const table = market().offer(1, 2, ["ask", "blame"], ["humor"]);
    expect(table.handSizes).toEqual([3, 2, 1, 0]);
    table.accept(2);
    expect([table.hand(1), table.hand(2), table.draws]).toEqual([
      ["claim", "humor"],
      ["ask", "blame", "outfit"],
      [],
    ]);
  });

  test("may be proposed by either side, and may be a gift either way", () => {
    expect(market().offer(3, 1, ["burden"]).accept(1).handSizes).toEqual([4, 2, 0, 0]);
    expect(market().offer(4, 1, [], ["ask"]).accept(1).hand(4)).toEqual(["ask"]);
  });

  test("brings a card that may be played that turn", () => {
    const table = market().offer(1, 3, [], ["burden"]).accept(3);
    expect(table.play("burden", { target: 3 }).board).toBe("1/2 2/2 1/2 2/2");
  });

  test("waits while a card is in play, and may be made after it", () => {
    const table = market().offer(1, 2, ["ask"]).announce("claim");
    expect(() => table.accept(2)).toThrow(NOT_A_CHOICE);
    expect(() => table.offer(1, 3, ["blame"])).toThrow(
      "No trade can be made while a card is in play.",
    );
    expect(table.closeWindow().accept(2).hand(2)).toContain("ask");
  });

  test.each<[number, number, Card[], string]>([
    [2, 3, ["humor"], "One side of a trade must be the player whose turn it is."],
    [1, 1, ["ask"], "Pick another player to trade with."],
    [1, 5, ["ask"], "Pick another player to trade with."],
    [1, 2, [], "Put at least one card or promise in the offer."],
    [1, 2, ["ask", "ask"], "You do not hold all of those cards."],
    [1, 4, ["ask"], "That player is sitting out, and cannot trade."],
    [4, 1, ["ask"], "You cannot trade while you sit out."],
  ])("from %i to %i of %j is refused: %s", (from, to, give, reason) => {
    expect(() => market("2/2 2/2 2/2 0/2*").offer(from, to, give)).toThrow(reason);
  });

  test("shows the table who and how many, and with open trades which cards", () => {
    const traded = (options: object) =>
      market(EVEN, options).offer(1, 2, ["ask", "blame"], ["humor"]).accept(2);
    const inFull = "P1 traded with P2: Ask and Blame for Humor.";
    expect(traded({}).lines(3).slice(1)).toEqual(["P1 traded with P2: 2 cards for 1 card."]);
    expect(traded({}).lines(2).at(-1)).toBe(inFull);
    expect(traded({ openTrades: true }).lines(3).slice(1)).toEqual([inFull]);
  });
});

describe("hands are checked again on acceptance", () => {
  test("a card given to someone else meanwhile is neither copied nor lost", () => {
    const table = market()
      .offer(1, 2, ["claim"], ["humor"])
      .offer(1, 3, ["claim"])
      .accept(3)
      .accept(2);
    expect(table.lines(2).at(-1)).toBe("No trade: P1 no longer held the cards offered to P2.");
    expect([1, 2, 3].map((seat) => table.hand(seat))).toEqual([
      ["ask", "blame"],
      ["humor", "outfit"],
      ["burden", "claim"],
    ]);
  });

  test("a card asked for by two goes to one", () => {
    const table = market().offer(2, 1, [], ["claim"]).offer(3, 1, [], ["claim"]).accept(1);
    expect(table.prompts(1).at(-1)).toMatchObject({ kind: "offer", choices: [{ type: "pass" }] });
  });

  test("no hand may go above eight, on either side", () => {
    const seven: Card[] = ["ask", "ask", "ask", "blame", "blame", "blame", "claim"];
    const table = deal({ 1: seven, 2: ["humor", "humor"], 3: ["burden"] });
    expect(() => table.offer(2, 1, ["humor", "humor"])).toThrow("above 8 cards");
    expect(() => table.offer(1, 2, [], ["humor", "humor"])).toThrow("above 8 cards");
    table.offer(1, 2, [], ["humor"]).offer(1, 3, [], ["burden"]).accept(3);
    expect(() => table.accept(2)).toThrow(NOT_A_CHOICE);
    expect(table.offer(1, 2, ["ask"], ["humor"]).accept(2).handSizes).toEqual([8, 2, 0, 0]);
  });
});

describe("an offer", () => {
  test("cannot probe a hand: it is sent regardless, and every no looks the same", () => {
    const asking = (held: Card) =>
      deal({ 1: ["ask"], 2: [held] }).offer(1, 2, ["ask"], ["challenge"]);
    const [has, lacks] = [asking("challenge"), asking("humor")];
    expect(has.view(1)).toEqual(lacks.view(1));
    expect(has.pass(2).lines(1)).toEqual(lacks.pass(2).lines(1));
  });

  test("is known to its two sides alone", () => {
    const table = market().offer(1, 2, ["ask"]);
    expect(table.view(3)).toEqual(market().view(3));
    expect(table.pass(2).lines(3)).toEqual(market().lines(3));
  });

  test("may be withdrawn by its maker alone", () => {
    const table = market().offer(1, 2, ["ask"]);
    const withdraw = { type: "withdraw", offer: table.view(1).offers[0]!.id } as const;
    expect(() => table.act(2, withdraw)).toThrow("That offer is no longer open.");
    expect(table.act(1, withdraw).prompts(2)).toEqual([]);
  });

  test("replaces the last to that seat, so a yes to the old terms takes nothing", () => {
    const table = market().offer(1, 2, ["claim"], ["humor"]);
    const late = answerInput(2, table.prompts(2)[0]!.id, { type: "accept" });
    table.offer(1, 2, [], ["humor"]);
    expect(() => table.send(late)).toThrow(NOT_ASKED);
    expect(table.view(2).offers).toMatchObject([{ give: [], take: ["humor"] }]);
  });

  test("lapses with the turn", () => {
    const table = market().offer(1, 2, ["ask"]).endTurns();
    expect(table.lines(1)).toContain("P1’s offer to P2 ended with the turn.");
    expect(table.awaited("offer")).toEqual([]);
  });

  test("is one of at most eight to a seat in a turn", () => {
    const table = market();
    for (let made = 0; made < 8; made++) table.offer(1, 2, ["ask"]);
    expect(() => table.offer(1, 2, ["ask"])).toThrow("8 offers this turn");
    expect(table.offer(1, 3, ["ask"]).awaited("offer")).toEqual([2, 3]);
    expect(table.endTurns().offer(1, 2, ["ask"]).awaited("offer")).toEqual([2]);
  });
});
