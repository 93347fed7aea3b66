import { expect, test } from "vitest";
import type { Case } from "@/lib/cases/case";
import { decide } from "@/lib/engine/decide";
import { seededRandom } from "@/lib/engine/random";
import type { Act } from "@/lib/games/case/acts";
import { BUILT_IN_CASES } from "@/lib/games/case/built-in/cases";
import { negotiationCase } from "@/lib/games/case/game";
import { leadingOffer, nearness } from "@/lib/games/case/nearness";
import type { Table } from "@/lib/games/case/report/account";

const { roaster, gasworks, festivals, "job-offer": jobOffer } = BUILT_IN_CASES;

/** People make these moves with no time to prepare, and the points are then revealed. */
function played(scenario: Case, number: number, moves: [seat: number, act: Act][]): Table {
  const game = negotiationCase.build(scenario);
  const options = { preparation: 0 };
  const participants = scenario.roles.map(({ id }) => id);
  const record: Table = {
    ...{ number, options, participants, events: [], alliances: [], attended: true },
    state: game.initial(participants.length, options),
  };
  const apply = (event: Table["events"][number]["event"]) => {
    record.events.push({ event, by: "person", at: null });
    record.state = game.evolve(record.state, event);
  };
  const inputs = moves.map(
    ([seat, act]) => ({ type: "move", seat, move: { type: "act", act } }) as const,
  );
  for (const input of [{ type: "begin" } as const, ...inputs]) {
    const decided = decide(game, record.state, input, seededRandom(1));
    if (!decided.ok) throw new Error(decided.reason);
    decided.value.forEach(apply);
  }
  apply({ type: "revealed" });
  return record;
}

const plan = (target: number, ...guesses: (number | null)[]): Act => ({
  type: "prepare",
  target,
  walkAway: 0,
  guesses,
});
const offer = (...deal: number[]): Act => ({ type: "propose", terms: { deal }, warned: true });
const split = (coalition: number, ...shares: number[]): Act => ({
  type: "propose",
  terms: { coalition, shares },
});
const sign = (number: number): Act => ({ type: "sign", offer: number, warned: true });

const reportOf = (scenario: Case) => negotiationCase.build(scenario).report;
const titles = (scenario: Case, tables: Table[]) =>
  Object.fromEntries(
    reportOf(scenario)
      .findings(tables)
      .map(({ chart }) => [chart.id, chart.title]),
  );

test("a price's findings, counted by hand", () => {
  const at = (price: number) => (price - 8000) / 250;
  const tables = [
    played(roaster, 1, [
      [1, plan(6000, null, at(18_000))],
      [2, plan(3000, at(12_000), null)],
      [1, offer(at(23_000))],
      [2, offer(at(18_000))],
      [1, sign(2)],
    ]),
    played(roaster, 2, [
      [2, offer(at(11_000))],
      [1, offer(at(15_000))],
      [2, sign(2)],
    ]),
    played(roaster, 3, [[1, { type: "walk-away" }]]),
  ];
  expect(titles(roaster, tables)).toEqual({
    prices: "Deals ran from €15,000 to €18,000",
    "limit-guesses": "1 of the 2 guesses fell short of the other side’s real limit",
    // The openers asked for gains of 10,000 each, and got 5,000 and 6,000.
    "first-offers": "Whoever opened got 55% of the gain that they first asked for",
    targets: "1 of the 2 targets was reached",
  });
  const sitting = { seat: 1, held: () => true, otherTables: tables.slice(1) };
  expect(reportOf(roaster).playerReport(tables[0]!, sitting).details).toContain(
    "In your role, the 2 other tables averaged 1,000, and you got more than 2 of them.",
  );
});

test("a table that the reveal stopped has no score, and is compared with none", () => {
  const game = negotiationCase.build(roaster);
  const { report } = game;
  const done = played(roaster, 1, [
    [1, offer(30)],
    [2, sign(1)],
  ]);
  const stopped = {
    ...played(roaster, 2, [
      [1, plan(6000, null, 40)],
      [1, offer(40)],
    ]),
    stopped: true,
  };
  const said = (table: Table, other: Table) =>
    report
      .playerReport(table, { seat: 1, held: () => true, otherTables: [other] })
      .details!.join(" ");
  const outcomes = report.datasets.find(({ file }) => file === "outcomes.csv")!;
  const view = game.view(stopped.state, "instructor");

  expect(report.findings([done, stopped])).toEqual(report.findings([done]));
  expect(said(done, done)).toContain("At the one other table with a result, your role got 2,500.");
  expect(said(done, stopped)).not.toContain("other table");
  expect(said(stopped, done)).not.toContain(" got ");
  expect(outcomes.rows(stopped)).toMatchObject([{ points: null }, { points: null }]);
  expect(report.charts(stopped).map(({ id }) => id)).toEqual(["offers"]);
  expect([leadingOffer(view), nearness(view)]).toEqual([null, "No result"]);
});

test("a package's findings, counted by hand", () => {
  const tables = [
    played(jobOffer, 1, [
      [1, plan(70, null, 0)],
      [2, plan(80, 2, null)],
      [1, offer(4, 0, 4, 4, 4, 3)],
      [2, sign(1)],
    ]),
    played(jobOffer, 2, [
      [1, offer(4, 2, 2, 2, 2, 1)],
      [2, sign(1)],
    ]),
  ];
  expect(titles(jobOffer, tables)).toMatchObject({
    frontier: "1 of the 2 deals left points on the table",
    trades: "Whoever cared more got the issue 4 times out of 8",
    "common-ground": "1 of the 2 deals missed something that everyone wanted",
    "priority-guesses": "1 of the 2 guesses named the issue that mattered most to them",
  });
  expect(tables.map((table) => reportOf(jobOffer).charts(table)[0]!.headline)).toEqual([
    "This deal left nothing on the table",
    "Another deal was worth 24 more to one side, and 24 to the other",
  ]);
});

test("a party is left out when the deal is worth less to it than none, and not when it signs late", () => {
  const deal = (number: number, ...levels: number[]) =>
    played(gasworks, number, [
      [1, offer(...levels)],
      [2, sign(1)],
      [4, sign(1)],
      [5, sign(1)],
    ]);
  const tables = [deal(1, 3, 0, 2, 0, 0), deal(2, 2, 3, 1, 2, 2)];
  const [finding] = reportOf(gasworks).findings(tables);
  expect(finding!.chart).toMatchObject({
    title: "1 of the 2 deals left a party worse off than no deal",
    series: [{ values: [0, 0, 0.5, 0, 0] }],
  });
});

test("a coalition's findings, counted by hand", () => {
  const tables = [
    played(festivals, 1, [
      [1, split(0, 100, 50, 0)],
      [3, split(2, 0, 60, 10)],
      [2, sign(2)],
    ]),
    played(festivals, 2, [
      [1, split(3, 80, 50, 32)],
      [2, sign(1)],
      [3, sign(1)],
    ]),
  ];
  expect(titles(festivals, tables)).toMatchObject({
    outbid: "1 of the 2 deals shut out someone who had been in an offer",
    shares: "Music festival averaged 40, against a Shapley value of 76",
  });
});

test("a class with no deal and no plans has no findings, and each table still has its charts", () => {
  for (const scenario of [roaster, jobOffer]) {
    const table = played(scenario, 1, [[1, { type: "walk-away" }]]);
    expect(titles(scenario, [table])).toEqual({});
    expect(reportOf(scenario).charts(table)[0]!.headline).toBe("No deal");
  }
});
