import { describe, expect, test } from "vitest";
import { knownTo } from "@/lib/analysis/measures/known";
import type { Game } from "@/lib/engine/game";
import { deal, EVEN, type Table } from "./table";
import { promotion } from "./standard";

const { report } = promotion;
const deedsAt = (table: Table) =>
  report.interactions(table.record()).map(({ from, effect, to }) => `${from} ${effect} ${to}`);
const momentsAt = (table: Table) =>
  report.moments(table.record()).map(({ kind, secret }) => kind + (secret ? " (secret)" : ""));

describe("deeds", () => {
  test("ballots count once they are shown, and are secret when anonymous", () => {
    const table = deal({ 1: ["humor"] }, EVEN, { anonymousBallots: true })
      .play("humor")
      .vote("up down");
    expect(deedsAt(table)).toEqual([]);
    expect(deedsAt(table.vote("up"))).toEqual(["2 help 1", "3 harm 1", "4 help 1"]);
    expect(report.interactions(table.record()).map(({ secret }) => secret)).toEqual([
      true,
      true,
      true,
    ]);
  });

  test("a blocked attack counts as meant, and its challenger shields the target", () => {
    const table = deal({ 1: ["blame"], 3: ["challenge"], 4: ["challenge"] })
      .announce("blame", { target: 2 })
      .challenge(3);
    expect(deedsAt(table)).toEqual(["1 harm 2", "3 harm 1", "3 help 2"]);
    expect(deedsAt(table.challenge(4)).slice(3)).toEqual(["4 harm 3", "4 help 1"]);
  });

  test("an offer to join helps, and staying out of a Collaborate is no harm", () => {
    const table = deal({ 1: ["collaborate"], 2: ["collaborate"] })
      .announce("collaborate")
      .given({ type: "seat-excluded", seat: 4, through: 4 })
      .closeWindow()
      .join(2, "collaborate")
      .closeWindow();
    expect(deedsAt(table)).toEqual(["2 help 1", "3 none 1"]);
  });

  test("a Gossip harms its target and honours its partner, who may decline", () => {
    const table = deal({ 1: ["gossip"] })
      .play("gossip", { target: 2, partner: 3 })
      .pass(3);
    expect(deedsAt(table)).toEqual(["1 harm 2", "1 help 3", "3 harm 1"]);
    expect(report.interactions(table.record()).map(({ among }) => among)).toEqual([
      [2, 3, 4],
      [3, 4],
      null,
    ]);
  });

  test("what the clock declined is marked, and left out of the measures", () => {
    const record = deal({ 1: ["gossip"] })
      .play("gossip", { target: 2, partner: 3 })
      .timeOut()
      .record();
    expect(report.interactions(record).map(({ by }) => by)).toEqual([
      "person",
      "person",
      "timeout",
    ]);
    expect(knownTo("instructor", promotion as Game, record).interactions).toHaveLength(2);
  });

  test("a trade helps both ways, and a gift or an Opportunity one way", () => {
    const table = deal({ 1: ["ask", "claim", "opportunity"], 2: ["humor"] });
    table.offer(1, 2, ["ask"], ["humor"]).accept(2).offer(1, 3, ["claim"]).accept(3);
    expect(deedsAt(table.play("opportunity", { target: 4 }))).toEqual([
      "1 help 2",
      "2 help 1",
      "1 help 3",
      "1 help 4",
    ]);
  });
});

describe("moments", () => {
  test("a leader is pulled down by others from one step short, in secret if hiding", () => {
    const assign = (board: string, ...hiders: number[]) =>
      momentsAt(
        deal({ 1: ["assign"] }, board)
          .hide(...hiders)
          .play("assign", { target: 2 }),
      );
    expect(assign("2/2 4/5 2/2 2/2", 3)).toEqual(["leader-pulled-down"]);
    expect(assign("2/2 4/5 2/2 2/2", 2)).toEqual(["leader-pulled-down (secret)"]);
    expect(assign("2/2 4/4 2/2 2/2")).toEqual([]);
    expect(assign("2/2 6/4 2/2 2/2")).toEqual([]);
    expect(
      momentsAt(deal({ 1: ["burden"] }, "4/5 2/2 2/2 2/2").play("burden", { target: 2 })),
    ).toEqual([]);
  });

  test("a unanimous Down vote and an exclusion are flagged", () => {
    const humor = (ballots: string) =>
      momentsAt(
        deal({ 1: ["humor"] }, "2/0 2/2 2/2 2/2")
          .play("humor")
          .vote(ballots),
      );
    expect(humor("down down down")).toEqual(["unanimous-down", "exclusion"]);
    expect(humor("down up up")).toEqual([]);
  });
});

describe("a promise to vote Up", () => {
  const promised = (anonymousBallots: boolean) =>
    deal({ 1: ["humor"] }, EVEN, { anonymousBallots }).promise(2, 1, { kind: "vote-up" });
  const shown = (table: Table, viewer: "public" | "instructor") =>
    report.deals!(table.record(), viewer)!.promises;
  const untold = [{ turn: 1, text: "{2} made {1} a promise.", outcome: null }];
  const broken = [
    { turn: 1, text: "{2} promised {1} to vote Up on {1's} next play.", outcome: "broken" },
  ];

  test("has its terms shown to the room once it is broken, which is a moment", () => {
    const table = promised(false);
    expect(shown(table, "public")).toEqual(untold);
    table.play("humor").vote("down up up");
    expect(shown(table, "public")).toEqual(broken);
    expect(momentsAt(table)).toEqual(["broken-promise"]);
  });

  test("is broken in secret by an anonymous ballot", () => {
    const table = promised(true).play("humor").vote("down up up");
    expect(shown(table, "public")).toEqual(untold);
    expect(shown(table, "instructor")).toEqual(broken);
    expect(momentsAt(table)).toEqual(["broken-promise (secret)"]);
  });
});

test("an open vote tells how many ballots are in, and not what they say", () => {
  const table = deal({ 1: ["humor"] })
    .play("humor")
    .vote("up down");
  expect(report.polls(table.record(), "instructor")).toEqual([
    { turn: 1, about: "{1's} Humor", voters: [2, 3, 4], cast: 2, ballots: null, result: null },
  ]);
  expect(report.polls(table.vote("up").record(), "public")).toMatchObject([
    {
      cast: 3,
      result: "2 Up, 1 Down",
      ballots: [{ voter: 2, choice: "up" }, { choice: "down" }, { choice: "up" }],
    },
  ]);
});
