import { expect, test } from "vitest";
import { tableOf } from "./table";

const times = (count: number, cards: string): string[] => Array(count).fill(cards);

test("three points win for a company's accountants and its hippie, but not for its auditor", () => {
  const table = tableOf("A a a* B b").rounds(...times(3, "cook fair fair fair fair"));
  expect(table.state.outcome).toMatchObject({ ending: "points", winners: [2, 3] });
  expect(table.lines(1).at(-1)).toBe(
    "Albion got away with it. Albion’s accountants won. P1 and P4 were the auditors.",
  );
});

test.each([
  [
    "A a a B b b",
    times(2, "fair fair fair audit cook fair"),
    "The auditors and Albion’s accountants won.",
  ],
  ["A a B b", times(2, "audit cook fair fair"), "The auditors and Beacon’s accountant won."],
  ["A a B b", times(2, "audit cook audit cook"), "The auditors won."],
  ["A a", times(2, "audit cook"), "The auditor won. P1 drew the only auditor’s card."],
  ["a a", ["audit fair"], "Nobody won. There was no auditor."],
])("the ending names the sides that won: %s playing %j", (jobs, rounds, words) => {
  expect(
    tableOf(jobs)
      .rounds(...rounds)
      .lines(1)
      .at(-1),
  ).toContain(words);
});

test("companies level on three points play on until one leads", () => {
  const table = tableOf("A a B b").rounds(...times(3, "fair cook fair cook"));
  expect(table.state.outcome).toBeNull();
  table.play("fair fair fair cook");
  expect(table.state.outcome).toMatchObject({ ending: "points", winners: [4] });
});

test("a second catch, however long after, wins for the auditors and the other company", () => {
  const caught = "audit cook fair fair";
  const table = tableOf("A a B b").rounds(caught, ...times(5, "fair fair fair fair"), caught);
  expect(table.state.outcome).toMatchObject({ ending: "caught", winners: [1, 3, 4] });
});

test("one catch at each company ends nothing, and a second at both wins for the auditors alone", () => {
  const table = tableOf("A a B b").rounds("audit cook audit cook");
  expect(table.state.outcome).toBeNull();
  table.play("audit cook audit cook");
  expect(table.state.outcome).toMatchObject({ winners: [1, 3], companies: ["a", "b"] });
});

test("a second catch comes before the rival's third point, so the auditors share the win", () => {
  const table = tableOf("A a B b").rounds(
    "fair fair fair cook",
    ...times(2, "audit cook fair cook"),
  );
  expect(table.state.outcome).toMatchObject({ ending: "caught", winners: [1, 3, 4] });
});

test("an illegal audit wins for the auditors alone, before any other ending", () => {
  const table = tableOf("A a a B b b").rounds(
    "audit cook fair fair fair cook",
    "fair fair fair fair fair cook",
    "audit cook audit fair fair cook",
  );
  expect(table.state.outcome).toMatchObject({
    ending: "illegal-audit",
    winners: [1, 4],
    offenders: [3],
  });
});

test("an illegal audit with no auditor at the table is won by nobody", () => {
  const table = tableOf("a a").play("audit fair");
  expect(table.state.outcome).toMatchObject({ ending: "illegal-audit", winners: [] });
});

test("two accountants with no auditor win together", () => {
  const table = tableOf("a a").rounds(...times(3, "cook fair"));
  expect(table.state.outcome).toMatchObject({ ending: "points", winners: [1, 2] });
});

test.each([
  ["A a B b", {}, 20],
  ["A a a* B b", {}, 12],
  ["A a B b", { rounds: 6 } as const, 6],
])("%s with %j is drawn after %i rounds, with no vote after the last", (jobs, options, limit) => {
  const table = tableOf(jobs, options);
  while (!table.state.outcome) table.timeOut();
  expect(table.state.outcome).toMatchObject({ ending: "draw", winners: [] });
  expect(table.state.rounds).toHaveLength(limit);
  expect(table.events("vote-began")).toHaveLength(limit - 1);
});

test("a last round called during the cards ends with those cards", () => {
  const table = tableOf("A a B b").send({ type: "last-round" }).play("fair cook fair fair");
  expect(table.state.outcome).toMatchObject({ ending: "draw", winners: [] });
});

test("a last round called during a vote is the round that it benches for, and can still be won", () => {
  const table = tableOf("A a B b").rounds("fair cook fair fair").play("fair cook fair fair");
  table.send({ type: "last-round" }).vote(2, 1, 1, 1).play("- cook fair fair");
  expect(table.state.outcome).toMatchObject({ ending: "points", winners: [2] });
});

test("at the end everyone sees who was who, and each card of every round", () => {
  const table = tableOf("A a").rounds("audit cook", "fair fair", "audit cook");
  const shown = table
    .view("public")
    .dossiers.map(({ job, plays }) => [job, ...plays.map((play) => play?.card)]);
  expect(shown).toEqual([
    ["auditor", "audit", "play-fair", "audit"],
    ["accountant", "cook", "play-fair", "cook"],
  ]);
});
