import { expect } from "vitest";
import type { CookTheBooks } from "@/lib/games/cook-the-books/types";
import { chartIn, sum, type Agreement } from "./agreement";

export const cookTheBooks: Agreement<CookTheBooks> = ({ views }, told) => {
  const { table, findings, rows, reports } = told;
  const { scores, rounds, setup, outcome } = views[0]!;
  const totals = setup.companies.map((company) => [
    scores[company].points,
    scores[company].catches,
  ]);

  expect(rows("tables.csv")[0]!.turns).toBe(`${rounds.length}`);
  if (!outcome)
    expect(table.ending).toContain(`Albion ${scores.a.points}, Beacon ${scores.b.points}`);
  const { panels } = chartIn(table.charts, "points-and-catches", "timeline")!;
  expect(
    totals.map((_, at) => panels.slice(0, 2).map(({ series }) => series[at]!.values.at(-1))),
  ).toEqual(totals);
  const last = setup.companies.map((each) =>
    rows("scores.csv").findLast(({ company }) => company === each),
  );
  expect(last.map((row) => [Number(row?.points ?? 0), Number(row?.catches ?? 0)])).toEqual(totals);

  const ballots = rounds.flatMap(({ vote }) => vote?.ballots ?? []);
  expect(rows("ballots.csv").map(({ voter, target }) => `${voter} ${target}`)).toEqual(
    ballots.map(({ voter, target }) => `${voter} ${target}`),
  );
  expect(sum(table.relationships!.flows.map(({ harm }) => harm))).toBe(
    ballots.filter(({ voter, target }) => voter !== target).length,
  );

  const dossiers = views.map(({ dossiers }, at) => dossiers.find(({ seat }) => seat === at + 1));
  const cards = dossiers.map((own) => own?.plays.flatMap((play) => play?.card ?? []) ?? []);
  const actions = rows("actions.csv");
  cards.forEach((own, at) => {
    expect(actions.filter(({ seat }) => seat === `${at + 1}`).map(({ card }) => card)).toEqual(own);
    const cooks = own.filter((card) => card === "cook").length;
    expect(rows("results")[at]!.rounds_without_cooking).toBe(`${rounds.length - cooks}`);
    const { habits } = reports[at]!.style!;
    expect(habits.find(({ label }) => label === "Cooked the books")?.own.count ?? 0).toBe(cooks);
  });
  const cooked = cards.flatMap((own, at) =>
    dossiers[at]?.job === "auditor" ? [] : own.filter((card) => card === "cook"),
  );
  const { counts = [] } = chartIn(findings, "cooking-by-round", "bars")?.series[0] ?? {};
  expect(sum(counts.map((count) => parseInt(count) || 0))).toBe(cooked.length);
};
