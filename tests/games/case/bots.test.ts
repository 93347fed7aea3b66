import { mean, sum } from "es-toolkit";
import { expect, test } from "vitest";
import { worthOf } from "@/lib/cases/case";
import { seededRandom } from "@/lib/engine/random";
import { BUILT_IN_CASES } from "@/lib/games/case/built-in/cases";
import { datasets } from "@/lib/games/case/report/datasets";
import { dealOf, pointsByRole } from "@/lib/games/case/state";
import { worthTo } from "@/lib/games/case/terms";
import { randomCase } from "../../cases/random-case";
import { botTables, measureDeals } from "./bot-tables";

const { roaster, gasworks, festivals, "job-offer": jobOffer } = BUILT_IN_CASES;
const statesOf = (...asked: Parameters<typeof botTables>) =>
  botTables(...asked).map(({ state }) => state);

test("bots finish any case, and never put their name to less than no deal", () => {
  const random = seededRandom(3);
  const cases = [
    ...Object.values(BUILT_IN_CASES),
    ...[2, 3, 4].map((roles) => randomCase(random, roles, [2, 3, 4], 20)),
  ];
  for (const scenario of cases)
    for (const { offers, roles, ready } of statesOf(scenario, "mixed", 2)) {
      expect(ready).toHaveLength(scenario.roles.length);
      expect(offers.length).toBeGreaterThan(0);
      for (const { signed, terms } of offers)
        for (const role of signed.map((seat) => roles[seat - 1]!)) {
          const own = scenario.roles[role]!;
          expect(worthTo(scenario, role, own, terms)).toBeGreaterThanOrEqual(own.noDeal);
        }
    }
});

test("with no bargaining zone, a bot walks away", () => {
  const roles = roaster.roles.map((role) => ({ ...role, noDeal: 5000 }));
  const states = statesOf({ ...roaster, roles }, "mixed", 3);
  expect(states.map(({ outcome }) => outcome?.ending)).toEqual(Array(3).fill("walked-away"));
});

test("most tables of five find one of the few plans that pass", () => {
  expect(measureDeals(gasworks, statesOf(gasworks, "mixed", 5)).deals).toBeGreaterThan(0.5);
});

test("a hard bot takes more than half of the zone from a soft one, in either role", () => {
  const seller = (styles: string[]) =>
    mean(statesOf(roaster, styles, 4).map((state) => pointsByRole(state)[0]!));
  expect(seller(["hard", "soft"])).toBeGreaterThan(4000);
  expect(seller(["soft", "hard"])).toBeLessThan(4000);
});

test("trading bots leave less on the table than soft ones", () => {
  const left = (style: string) => measureDeals(jobOffer, statesOf(jobOffer, style, 6)).left;
  expect(left("trading")).toBeLessThan(left("soft") / 2);
});

test("a bot's first offer does not depend on the other side's points", () => {
  const opening = (scenario: typeof jobOffer) =>
    statesOf(scenario, ["trading", "random"], 1)[0]!.offers[0]!.terms;
  const [candidate, manager] = jobOffer.roles;
  const other = { ...manager!, noDeal: 3, points: candidate!.points };
  expect(opening({ ...jobOffer, roles: [candidate!, other] })).toEqual(opening(jobOffer));
});

const rowsOf = (file: string, record: ReturnType<typeof botTables>[number]) =>
  datasets.find((dataset) => dataset.file === file)!.rows(record);

test("the points in outcomes.csv are those of the terms in agreements.csv", () => {
  const [record] = botTables(jobOffer, "trading", 1);
  const deal = rowsOf("agreements.csv", record!).map(({ issue: id, value }) => {
    const issue = jobOffer.issues!.find((each) => each.id === id)!;
    return "options" in issue
      ? issue.options.indexOf(`${value}`)
      : (+value! - issue.from) / issue.step;
  });
  expect(rowsOf("outcomes.csv", record!)).toMatchObject(
    jobOffer.roles.map((role) => ({
      role: role.id,
      signed: true,
      points: worthOf(role, jobOffer.issues!, deal),
    })),
  );
  expect(rowsOf("offers.csv", record!)).toHaveLength(record!.state.offers.length * deal.length);
});

test("a coalition's rows are its members' shares, and a table with no deal has none", () => {
  const [record] = botTables(festivals, "mixed", 1);
  const terms = dealOf(record!.state)!.terms as { coalition: number };
  const { roles, value } = festivals.coalitions![terms.coalition]!;
  const rows = rowsOf("agreements.csv", record!);
  expect(rows.map(({ issue }) => issue)).toEqual(roles);
  expect(sum(rows.map((row) => Number(row.value)))).toBe(value);
  expect(rowsOf("agreements.csv", botTables(festivals, "random", 1)[0]!)).toEqual([]);
});
