import { describe, expect, test } from "vitest";
import { dealStyles } from "@/lib/engine/bots/bot";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import type { ProposedTerms } from "@/lib/games/promotion/moves";
import { accountOf } from "@/lib/games/promotion/report/account";
import { moves, plans, played, STYLES } from "./plans";
import { deal, EVEN, type Table } from "./table";
import { promotion } from "./standard";

const UP = { kind: "vote-up" } as const;
const TRUCE = { kind: "leave-alone" } as const;
const WORDS = { kind: "words" } as const;
/** Seat 1 is two steps from the goal, so that nobody would back it unasked. */
const AHEAD = "5/3 2/2 2/2 2/2";

const withBreach = (table: Table, to: number) =>
  table
    .promise(1, to, WORDS)
    .act(to, { type: "mark-promise", promise: table.state.promises.length, kept: false });

describe("a bot that has promised", () => {
  const seated = () => deal({ 1: ["outfit"] }, AHEAD);
  const votes = (table: Table) => STYLES.map((style) => `${style} ${moves(table, 2, style)}`);

  test("keeps its word against its interest, unless it is cutthroat", () => {
    expect(votes(seated().play("outfit")).join()).not.toContain("up");
    expect(votes(seated().promise(2, 1, UP).play("outfit"))).toEqual([
      "cooperative vote up",
      "cutthroat vote down",
      "reciprocating vote up",
    ]);
  });

  test("owes nothing to a promise-breaker, unless it is cooperative", () => {
    expect(votes(withBreach(seated().promise(2, 1, UP), 3).play("outfit"))).toEqual([
      "cooperative vote up",
      "cutthroat vote down",
      "reciprocating vote down",
    ]);
  });

  test("aims elsewhere during a truce, unless it is cutthroat", () => {
    const table = deal({ 1: ["blame"] }, "2/2 5/3 2/2 2/2").promise(1, 2, TRUCE);
    expect(moves(table, 1, "cooperative")).not.toContain("play blame 2");
    expect(moves(table, 1, "cutthroat")).toContain("play blame 2");
  });

  test.each(STYLES)("never votes a seat over the line: %s", (style) => {
    const table = deal({ 1: ["humor"] }, "5/4 2/2 2/2 2/2")
      .promise(2, 1, UP)
      .play("humor");
    expect(moves(table, 2, style)).toEqual(["vote down"]);
  });
});

describe("a bot that is offered a deal", () => {
  const answer = (
    promise: ProposedTerms,
    inReturn: ProposedTerms,
    table = deal({ 2: ["humor"] }, EVEN),
  ) =>
    moves(
      table.act(1, { type: "offer", to: 2, give: [], take: [], promise, inReturn }),
      2,
      "reciprocating",
    );

  test("takes a promise that it can use, but not from a seat that broke one to it", () => {
    expect(answer(UP, TRUCE)).toEqual(["accept"]);
    expect(answer(UP, TRUCE, withBreach(deal({ 2: ["humor"] }), 2))).toEqual(["pass"]);
  });

  test("pays no card for free words, and promises none", () => {
    const table = deal({ 2: ["claim", "claim", "claim", "claim"] });
    table.act(1, { type: "offer", to: 2, give: [], take: ["claim"], promise: WORDS });
    expect(moves(table, 2, "cooperative")).toEqual(["pass"]);
    const asked = deal({ 2: ["humor"] }).propose(1, 2, { promise: UP, inReturn: WORDS });
    for (const plan of plans(asked, 2, "cooperative"))
      expect(plan?.move).toMatchObject({ act: { type: "offer", promise: UP, inReturn: UP } });
  });
});

describe("an ally", () => {
  const outfit = deal({ 1: ["outfit"] }, AHEAD).play("outfit");

  test("gets a vote that a stranger would not, except from a cutthroat", () => {
    expect(moves(outfit, 2, "cooperative", [], [1])).toContain("vote up");
    expect(moves(outfit, 2, "reciprocating", [], [1])).toContain("vote up");
    expect(moves(outfit, 2, "cutthroat", [], [1])).toEqual(["vote down"]);
  });

  test("who attacks loses a reciprocating bot's favour", () => {
    expect(moves(outfit, 2, "reciprocating", [played(1, "blame", 2)], [1])).toEqual(["vote down"]);
  });
});

test("most mixed tables make a promise within three rounds, and break one before the end", () => {
  const random = seededRandom(1);
  const options = promotion.options.parse({});
  const games = Array.from({ length: 20 }, () => {
    const styles = dealStyles(promotion, "mixed", 5, random);
    return accountOf(playOut(promotion, { number: 1, options, styles, random })).promises;
  });
  const early = games.filter(([first]) => first && first.made.turn <= 15);
  const broken = games.filter((all) => all.some(({ judged }) => judged?.outcome === "broken"));
  expect(early.length).toBeGreaterThan(15);
  expect(broken.length).toBeGreaterThan(10);
});
