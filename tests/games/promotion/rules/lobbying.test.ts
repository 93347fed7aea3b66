import { describe, expect, test } from "vitest";
import { PACES } from "@/lib/engine/pace";
import { accountOf } from "@/lib/games/promotion/report/account";
import { deal, EVEN, type Table } from "../table";
import { about, against, fate, JOIN, TRUCE, UP } from "./pledges";

const dealt = (options = {}) =>
  deal(
    { 1: ["humor", "broker", "collaborate"], 2: ["collaborate", "claim"], 3: ["challenge"] },
    EVEN,
    options,
  );
const voting = (options = {}) => dealt(options).play("humor");
const cast = (table: Table, seat: number, vote: "up" | "down") =>
  table.answer(seat, { type: "vote", vote });
const ends = (table: Table) => table.events("offer-ended").map(({ end }) => end);

describe("promises alone", () => {
  test("can be exchanged by any two seats, in any phase, even while sitting out", () => {
    const out = deal({ 1: ["claim"] }, "2/2 2/2 2/2 0/2*");
    for (const table of [dealt(), dealt().announce("humor"), voting(), out]) {
      table.propose(4, 3, { promise: TRUCE, inReturn: TRUCE }).reply(3, 4, "accept");
      expect(table.events("promise-made")).toHaveLength(2);
    }
  });

  test("do not let a card move out of turn, or while one is in play", () => {
    const withCard = { give: ["claim" as const], inReturn: UP };
    expect(() => dealt().propose(2, 3, withCard)).toThrow("whose turn it is");
    expect(() => voting().propose(2, 1, withCard)).toThrow("while a card is in play");
    const early = dealt().propose(2, 1, withCard).play("humor");
    expect(() => early.reply(1, 2, "accept")).toThrow("That question is closed");
  });

  test("stay on offer for a round, and lapse if the game ends first", () => {
    const table = dealt().propose(2, 3, { promise: TRUCE }).endTurns(4);
    expect(ends(table)).toEqual([]);
    expect(ends(table.endTurns())).toEqual(["lapsed"]);
    const won = deal({ 1: ["claim"] }, "4/5 2/2 2/2 2/2").propose(2, 3, { promise: TRUCE });
    expect(won.play("claim").view(2).offers).toEqual([]);
  });

  test("are not made twice by offers that cross", () => {
    const table = dealt().propose(2, 3, { promise: TRUCE }).propose(3, 2, { inReturn: TRUCE });
    expect(ends(table.reply(3, 2, "accept"))).toEqual(["overtaken"]);
  });
});

describe("a promise made while a vote is open", () => {
  test.each([
    [UP, 1, "up", "kept"],
    [UP, 1, "down", "broken"],
    [against(1), 3, "down", "kept"],
    [against(1), 3, "up", "broken"],
  ] as const)("%j to seat %i, then voting %s, is %s in the debrief", (terms, to, vote, outcome) => {
    const table = voting().promise(2, to, terms).vote(`${vote} up up`);
    expect(accountOf(table.record()).promises).toMatchObject([
      { from: 2, to, made: { turn: 1 }, judged: { outcome, by: "person", when: { turn: 1 } } },
    ]);
    expect(about(table, "public").at(-1)).toMatch(/P1’s Humor\.$/);
  });

  test("does not concern a ballot that was cast before it, but the next", () => {
    const table = cast(voting(), 2, "down").promise(2, 1, UP).vote("up up");
    expect(fate(table)).toBe("open");
    expect(about(table, 1).at(-1)).toMatch(/next play\.$/);
    expect(fate(table.endTurns(4).play("broker").vote("up up up"))).toBe("kept: answer");
  });

  test("offered before the card and accepted after the ballot, waits for the next too", () => {
    const table = dealt().propose(2, 1, { promise: UP }).play("humor");
    expect(fate(cast(table, 2, "down").accept(1).vote("up up"))).toBe("open");
  });

  test("waits for the next if its maker has no vote on this card", () => {
    const table = deal({ 1: ["outfit"] }, "2/2 2/2 2/3 2/2").play("outfit");
    expect(fate(table.promise(2, 1, UP).vote("up"))).toBe("open");
  });

  test("cannot be accepted once that ballot is cast, or its time has run out", () => {
    const offered = () => voting().propose(1, 2, { promise: TRUCE, inReturn: UP });
    expect(ends(cast(offered(), 3, "up"))).toEqual([]);
    expect(ends(cast(offered(), 2, "down"))).toEqual(["overtaken"]);
    expect(ends(offered().timeOut())).toEqual(["overtaken"]);
  });

  test("is sealed from its receiver when ballots are anonymous", () => {
    const table = voting({ anonymousBallots: true }).promise(2, 1, UP).vote("down up up");
    expect(table.view(1).promises).toMatchObject([{ status: "sealed" }]);
  });
});

describe("a promise about a card that may yet be challenged", () => {
  const promised = (from: number) => dealt().announce("humor").promise(from, 1, UP);

  test("is judged on its vote", () => {
    expect(fate(promised(2).closeWindow().vote("up down down"))).toBe("kept: answer");
  });

  test("is untested if another seat blocks the card, and broken if its maker does", () => {
    expect(fate(promised(2).challenge(3).closeWindow())).toBe("untested: unable");
    expect(fate(promised(3).challenge(3).closeWindow())).toBe("broken: answer");
  });
});

describe("a promise to join, made while the invitation is open", () => {
  const inviting = () => dealt().play("collaborate");

  test("takes back a refusal, so that it can be kept", () => {
    const table = inviting().pass(2).promise(2, 1, JOIN);
    expect(fate(table.join(2, "collaborate").closeWindow())).toBe("kept: answer");
  });

  test("does not tell its receiver whether an answer was given", () => {
    const asked = (table: Table) => table.propose(1, 2, { inReturn: JOIN });
    expect(asked(inviting().pass(2)).view(1)).toEqual(asked(inviting()).view(1));
    expect(asked(inviting()).pass(2).view(1)).toEqual(asked(inviting()).view(1));
  });
});

describe("a word before the vote", () => {
  const LOBBY = { type: "lobby" } as const;

  test("adds 30 s to the vote, however many ask", () => {
    const table = dealt().announce("humor").act(1, LOBBY).closeWindow().act(2, LOBBY);
    expect(PACES.map((pace) => table.timer(pace)?.ms)).toEqual([43_000, 50_000, 63_000, undefined]);
    expect(table.lines(4).at(-1)).toBe("P1 asked for a word before the vote.");
  });

  test("needs a vote", () => {
    for (const table of [dealt(), dealt().announce("collaborate"), voting().vote("up up up")]) {
      expect(table.view(1).own?.mayLobby).toBe(false);
      expect(() => table.act(1, LOBBY)).toThrow("No vote is open");
    }
  });
});

describe("a counter-offer", () => {
  const FIRST = "offer-1-1-2-1";
  const countered = () =>
    dealt()
      .offer(1, 2, ["humor"], ["claim"])
      .propose(2, 1, { give: ["claim"], take: ["broker"], answers: FIRST });

  test("sets the first offer aside, which is back as it was once the counter is withdrawn", () => {
    const table = countered();
    expect(table.awaited("offer")).toEqual([1]);
    table.act(2, { type: "withdraw", offer: "offer-1-2-1-1" });
    expect(table.awaited("offer")).toEqual([2]);
    expect(table.accept(2).hand(2)).toEqual(["collaborate", "humor"]);
  });

  test("leaves the first offer standing if it is declined", () => {
    expect(countered().reply(1, 2, "pass").awaited("offer")).toEqual([2]);
  });

  test("and the first offer cannot both be accepted", () => {
    for (const table of [countered().reply(1, 2, "accept"), countered().reply(2, 1, "accept")]) {
      expect([ends(table), table.view(1).offers]).toEqual([["replaced"], []]);
    }
  });

  test("is a plain offer if the first has gone meanwhile", () => {
    const table = dealt().propose(2, 1, { promise: UP, answers: FIRST });
    expect(table.view(1).offers).toEqual([expect.not.objectContaining({ answers: FIRST })]);
  });
});
