import { describe, expect, test } from "vitest";
import { tableOf } from "./table";

describe("the books", () => {
  test("a company that cooks unaudited gains one point, however many cooked", () => {
    const { scores } = tableOf("A a a B b b").play("cook cook cook fair fair fair").view("public");
    expect(scores).toEqual({ a: { points: 1, catches: 0 }, b: { points: 0, catches: 0 } });
  });

  test("an audit catches its own company only, which gains nothing", () => {
    const { scores } = tableOf("A a B b").play("audit cook fair cook").view("public");
    expect(scores).toEqual({ a: { points: 0, catches: 1 }, b: { points: 1, catches: 0 } });
  });

  test("cards stay sealed until the last is in, and then only their counts are shown", () => {
    const table = tableOf("A a a B b b").play("audit cook fair fair fair -");
    expect(table.view(6)).toMatchObject({ rounds: [], waiting: [6] });
    const [round] = table.play("- - - - - cook").view(6).rounds;
    expect(round?.books.a.cards).toEqual({ "play-fair": 1, cook: 1, audit: 1 });
    expect(round).not.toHaveProperty("plays");
  });

  test("a timeout plays fair", () => {
    const table = tableOf("A a B b").play("- cook - -").timeOut();
    expect(table.view(1).dossiers[0]?.plays).toEqual([{ card: "play-fair", company: "a" }]);
    expect(table.view(1).scores.a.points).toBe(1);
  });
});

describe("the cards a seat holds", () => {
  const OWN_SET = ["play-fair:a", "cook:a", "audit:a"];
  const ROAMING = ["play-fair:a", "audit:a", "play-fair:b", "audit:b"];

  test("everyone holds their own company's three", () => {
    const table = tableOf("A a B b");
    expect([table.cardsOf(1), table.cardsOf(2)]).toEqual([OWN_SET, OWN_SET]);
  });

  test("a roaming auditor holds both sets, but may not cook; at 3 seats all auditors roam", () => {
    const table = tableOf("A a B b", { roamingAuditors: true });
    expect([table.cardsOf(1), table.cardsOf(2)]).toEqual([ROAMING, OWN_SET]);
    expect(tableOf("A a b").cardsOf(1)).toEqual(ROAMING);
  });

  test("an option lets roaming auditors cook", () => {
    expect(tableOf("A a b", { roamersMayCook: true }).cardsOf(1)).toContain("cook:b");
  });

  test("at 2 seats there is no other company to roam to", () => {
    expect(tableOf("A a", { roamingAuditors: true }).cardsOf(1)).toEqual(OWN_SET);
  });

  test("an option refuses an accountant's audit", () => {
    const table = tableOf("A a B b", { illegalAudit: "refused" });
    expect(() => table.play("- audit - -")).toThrow("not one of your choices");
    expect(table.cardsOf(1)).toEqual(OWN_SET);
  });
});

describe("barred auditors", () => {
  test("two empty audits bar an auditor, even with another card between them", () => {
    const table = tableOf("A a").rounds("audit fair", "fair fair");
    expect(table.cardsOf(1)).toContain("audit:a");
    expect(table.rounds("audit fair").cardsOf(1)).toEqual(["play-fair:a", "cook:a"]);
  });

  test("a catch resets the count", () => {
    const table = tableOf("A a").rounds("audit fair", "audit cook", "audit fair");
    expect(table.cardsOf(1)).toContain("audit:a");
  });

  test("the other auditor's catch at that company resets it too", () => {
    const table = tableOf("A B a").rounds(
      "audit fair fair",
      "fair audit:a cook",
      "audit fair fair",
    );
    expect(table.cardsOf(1)).toContain("audit:a");
  });

  test("a bar is for one company and for good, and its auditor still votes", () => {
    const table = tableOf("A B a").rounds("audit fair fair", "audit fair fair");
    expect(table.play("fair audit:a cook").awaited("voting")).toContain(1);
    expect(table.timeOut().cardsOf(1)).toEqual(["play-fair:a", "play-fair:b", "audit:b"]);
  });
});

describe("the bench", () => {
  const voting = (options = {}) => tableOf("A a B b", options).play("fair fair fair fair");

  test("ballots are sealed, then shown by name", () => {
    const table = voting().vote(2, 1, 1);
    expect(table.view(4).rounds[0]?.vote).toBeNull();
    table.answer(4, { type: "vote", target: 4 });
    expect(table.lines(4).slice(-2)).toEqual([
      "Votes: 2 for P1 (P2, P3); 1 for P2 (P1); 1 for P4 (P4).",
      "The table benched P1, with 2 votes.",
    ]);
  });

  test("all who tie for the most votes sit out one round, and still vote", () => {
    const table = voting().vote(2, 1, 2, 1);
    expect(table.awaited("acting")).toEqual([3, 4]);
    expect(table.play("- - fair fair").awaited("voting")).toEqual([1, 2, 3, 4]);
    expect(table.vote(3, 3, 3, 3).awaited("acting")).toEqual([1, 2, 4]);
  });

  test("a tie of all benches everyone, so the round passes with empty books", () => {
    const table = voting().vote(2, 3, 4, 1);
    expect(table.view(1)).toMatchObject({ phase: "voting", round: 2 });
    expect(table.view(1).rounds[1]?.benched).toEqual([1, 2, 3, 4]);
  });

  test("an option has a tie of all bench nobody", () => {
    const table = voting({ tieOfAll: "nobody" }).vote(2, 3, 4, 1);
    expect(table.awaited("acting")).toEqual([1, 2, 3, 4]);
  });

  test("a timeout casts nothing, and with no ballots nobody is benched", () => {
    expect(voting().vote(3).timeOut().awaited("acting")).toEqual([1, 2, 4]);
    expect(voting().timeOut().awaited("acting")).toEqual([1, 2, 3, 4]);
  });

  test("with 2 seats there is no vote", () => {
    expect(tableOf("A a").play("fair fair").view(1)).toMatchObject({ phase: "acting", round: 2 });
  });
});
