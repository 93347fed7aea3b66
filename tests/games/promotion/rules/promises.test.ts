import { describe, expect, test } from "vitest";
import type { Seat } from "@/lib/engine/seat";
import type { Card } from "@/lib/games/promotion/deck";
import { deal, EVEN } from "../table";
import { about, against, fate, JOIN, ringBell, statuses, TRUCE, UP } from "./pledges";

describe("a promise to vote Up", () => {
  const promised = (board = EVEN, options = {}) =>
    deal(
      { 1: ["humor", "claim", "outfit"], 2: ["challenge"], 3: ["challenge"] },
      board,
      options,
    ).promise(2, 1, UP);

  test("is kept by an Up, and broken by a Down, and the table is told", () => {
    expect(fate(promised().play("humor").vote("up down down"))).toBe("kept: answer");
    const table = promised().play("humor").vote("down up up");
    expect(fate(table)).toBe("broken: answer");
    expect(table.lines("public").at(-1)).toBe(
      "P2 broke a promise to P1: to vote Up on P1’s next play.",
    );
    expect(statuses(table, 4)).toEqual(["broken"]);
  });

  test("is not judged while ballots are sealed", () => {
    expect(fate(promised().play("humor").vote("down"))).toBe("open");
  });

  test("waits through a play with no vote, and one that a third seat blocks", () => {
    expect(fate(promised().play("claim"))).toBe("open");
    expect(fate(promised().announce("humor").challenge(3).closeWindow())).toBe("open");
  });

  test("is broken by challenging the play, and not by reinstating it", () => {
    expect(fate(promised().announce("humor").challenge(2))).toBe("broken: answer");
    expect(fate(promised().announce("humor").challenge(3).challenge(2))).toBe("open");
  });

  test("is untested at a timeout, which only its two sides are told", () => {
    const table = promised().play("humor").timeOut();
    expect(fate(table)).toBe("untested: timeout");
    expect(table.lines(1).at(-1)).toBe(
      "P2’s promise to P1 (to vote Up on P1’s next play) went untested: time ran out.",
    );
    expect(about(table, 3)).toEqual(["P2 made P1 a promise."]);
  });

  test("is untested when the promiser has no vote", () => {
    expect(fate(promised("2/2 2/2 2/3 2/2").play("outfit").vote("up"))).toBe("untested: unable");
    const hiding = promised().hide(2).play("outfit").pass(2);
    expect(fate(hiding.vote("up up"))).toBe("untested: unable");
  });

  test("is untested when the game ends first", () => {
    expect(fate(ringBell(promised()))).toBe("untested: game-over");
  });

  test("stays with the promiser and the instructor under anonymous ballots, until the end", () => {
    const table = promised(EVEN, { anonymousBallots: true }).play("humor").vote("down up up");
    const viewers = [1, 2, 3, "public", "instructor"] as const;
    const told = () =>
      viewers.map((viewer) => about(table, viewer).filter((line) => line.includes("broke")).length);
    expect(viewers.map((viewer) => statuses(table, viewer).join())).toEqual([
      "sealed",
      "broken",
      "",
      "",
      "broken",
    ]);
    expect(told()).toEqual([0, 1, 0, 0, 1]);
    ringBell(table);
    expect(told()).toEqual([1, 1, 1, 1, 1]);
    expect(statuses(table, "public")).toEqual(["broken"]);
  });
});

describe("a promise to vote against a third seat", () => {
  const promised = (board = EVEN) =>
    deal({ 1: ["humor"], 2: ["humor", "outfit"], 3: ["challenge"] }, board).promise(
      3,
      1,
      against(2),
    );
  const theirTurn = (board = EVEN) => promised(board).endTurns();

  test("is kept by a Down, and broken by an Up", () => {
    expect(fate(theirTurn().play("humor").vote("up down up"))).toBe("kept: answer");
    expect(fate(theirTurn().play("humor").vote("down up down"))).toBe("broken: answer");
  });

  test("waits through a vote on anyone else, and the promiser's own block", () => {
    expect(fate(promised().play("humor").vote("up up up"))).toBe("open");
    expect(fate(theirTurn().announce("humor").challenge(3).closeWindow())).toBe("open");
  });

  test("is untested at a timeout, without a vote, or at the game's end", () => {
    expect(fate(theirTurn().play("humor").timeOut())).toBe("untested: timeout");
    expect(fate(theirTurn("2/3 2/2 2/2 2/2").play("outfit").vote("up"))).toBe("untested: unable");
    expect(fate(ringBell(promised()))).toBe("untested: game-over");
  });
});

describe("a promise to join", () => {
  const promised = (hand: Card[]) =>
    deal({ 1: ["collaborate", "gossip"], 2: hand, 3: ["collaborate", "challenge"] }).promise(
      2,
      1,
      JOIN,
    );
  const invited = (...hand: Card[]) => promised(hand).play("collaborate");

  test("is kept by offering, even when another is picked", () => {
    const table = invited("collaborate")
      .join(2, "collaborate")
      .join(3, "collaborate")
      .closeWindow();
    expect(fate(table.answer(1, { type: "pick", seat: 3 }))).toBe("kept: answer");
  });

  test("is broken by declining with two cards, or by challenging the Collaborate", () => {
    expect(fate(invited("ask", "ask").closeWindow())).toBe("broken: answer");
    expect(fate(promised(["challenge"]).announce("collaborate").challenge(2))).toBe(
      "broken: answer",
    );
  });

  test("is untested by declining with one card, whether or not it would have paid", () => {
    expect(fate(invited("ask").closeWindow())).toBe("untested: unable");
    expect(fate(invited("collaborate").closeWindow())).toBe("untested: unable");
  });

  test("is untested at a timeout, or when the promiser sits out", () => {
    expect(fate(invited("ask", "ask").timeOut())).toBe("untested: timeout");
    const table = promised(["ask", "ask"])
      .announce("collaborate")
      .given({ type: "seat-excluded", seat: 2, through: 5 });
    expect(fate(table.closeWindow().closeWindow())).toBe("untested: unable");
  });

  test("waits through a Gossip, and a Collaborate that a third seat blocks", () => {
    const able = () => promised(["ask", "ask"]);
    expect(fate(able().play("gossip", { partner: 2, target: 3 }).pass(2))).toBe("open");
    expect(fate(able().announce("collaborate").challenge(3).closeWindow())).toBe("open");
  });
});

describe("a promise to leave a seat alone", () => {
  const hands: Record<Seat, Card[]> = {
    1: ["blame", "opportunity", "gossip", "humor", "escalate", "burden"],
    2: ["challenge", "collaborate", "escalate"],
    3: ["challenge"],
  };
  const truce = (from: Seat, to: Seat, board = EVEN) => deal(hands, board).promise(from, to, TRUCE);
  /** Seat 2 has promised seat 4, and seat 1 is to play. */
  const bystander = () =>
    deal(hands).given({
      type: "promise-made",
      offer: "earlier",
      promise: { id: 1, turn: 1, from: 2, to: 4, terms: TRUCE },
    });

  test("is kept once a round has passed, and not before", () => {
    const table = truce(2, 1).endTurns(4);
    expect(fate(table)).toBe("open");
    expect(fate(table.endTurns())).toBe("kept: round");
  });

  test("is broken by aiming force at them, before anyone can block it", () => {
    expect(fate(truce(1, 2).announce("blame", { target: 2 }))).toBe("broken: answer");
  });

  test("is broken by challenging their play", () => {
    expect(fate(truce(2, 1).announce("humor").challenge(2))).toBe("broken: answer");
  });

  test("is broken by joining Gossip about them, or reinstating an attack on them", () => {
    const gossip = bystander().play("gossip", { partner: 2, target: 4 });
    expect(fate(gossip.join(2, "collaborate"))).toBe("broken: answer");
    const blocked = bystander().announce("blame", { target: 4 }).challenge(3);
    expect(fate(blocked.challenge(2))).toBe("broken: answer");
  });

  test("survives a favour, an attack on another, a Down vote and self-defence", () => {
    expect(fate(truce(1, 2).play("opportunity", { target: 2 }))).toBe("open");
    expect(fate(truce(1, 2).play("blame", { target: 3 }))).toBe("open");
    expect(fate(truce(2, 1).play("humor").vote("down up up"))).toBe("open");
    expect(fate(truce(2, 1).announce("blame", { target: 2 }).challenge(2))).toBe("open");
    const escalated = truce(2, 1).play("escalate", { target: 2 });
    expect(fate(escalated.answer(2, { type: "counter" }))).toBe("open");
  });

  test("is untested when the promiser's turn timed out or was sat out, or the game ends", () => {
    expect(fate(truce(2, 1).endTurns().timeOut().endTurns(3))).toBe("untested: timeout");
    const excluded = truce(2, 1, "2/2 0/2 2/2 2/2").play("blame", { target: 2 });
    expect(fate(excluded.endTurns(4))).toBe("untested: unable");
    expect(fate(ringBell(truce(2, 1)))).toBe("untested: game-over");
  });
});
