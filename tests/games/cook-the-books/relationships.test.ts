import { expect, test } from "vitest";
import { cookTheBooks } from "@/lib/games/cook-the-books/game";
import { tableOf } from "./table";

const { report } = cookTheBooks;

test("a ballot harms once it is shown, unless it is against its own voter", () => {
  const table = tableOf("A a B b").play("fair fair fair fair").vote(2, 1, 3);
  expect(report.interactions(table.record())).toEqual([]);
  expect(report.polls(table.record(), "instructor")).toMatchObject([
    { cast: 3, ballots: null, result: null },
  ]);
  table.answer(4, { type: "vote", target: 1 });
  expect(report.interactions(table.record()).map(({ from, to }) => `${from} ${to}`)).toEqual([
    "1 2",
    "2 1",
    "4 1",
  ]);
  expect(report.polls(table.record(), "public")).toMatchObject([
    { cast: 4, result: "{1} benched" },
  ]);
});

test("a first catch and a pile-on are public, and cooking behind a benched auditor is secret", () => {
  const table = tableOf("A a B b")
    .play("fair fair audit cook")
    .vote(2, 1, 1, 1)
    .play("- cook fair fair");
  expect(
    report.moments(table.record()).map(({ kind, when, secret }) => [kind, when.turn, secret]),
  ).toEqual([
    ["first-catch", 1, false],
    ["pile-on", 1, false],
    ["oversight-removed", 2, true],
  ]);
});
