import fc from "fast-check";
import { countBy, groupBy, pick, range, sum } from "es-toolkit";
import { describe, expect, it } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { castTable } from "@/lib/sessions/launch/roles";
import { botsPlanned, mend, type Places, type Terms } from "@/lib/sessions/seating/mending/mend";
import { headcounts } from "@/lib/sessions/seating/table-sizes";

const PROMOTION = { min: 4, max: 6, preferred: [5, 6, 4] };
const guest = (id: string) => ({ id, group: null, sitsAt: null });

function termsOf(roleCount: number, more: Partial<Terms> = {}): Terms {
  const seats = roleCount
    ? { min: roleCount, max: 2 * roleCount, preferred: [roleCount] }
    : PROMOTION;
  return {
    seats,
    roleCount,
    read: {},
    method: "random",
    apart: [],
    met: [],
    fewestTables: 1,
    ...more,
  };
}

/** The person `2b` has the second seat, and role, at table 2. */
function planOf(sizes: number[], roleCount: number): Places {
  const plan: Places = { at: {}, roles: {} };
  sizes.forEach((size, index) => {
    for (const seat of range(size)) {
      const id = `${index + 1}${"abcdefghijkl"[seat]}`;
      plan.at[id] = index + 1;
      if (roleCount) plan.roles[id] = seat % roleCount;
    }
  });
  return plan;
}

const tablesOf = ({ at }: Places) => Object.values(groupBy(Object.keys(at), (id) => at[id]!));

const moves = (from: Places, to: Pick<Places, "at">) =>
  Object.keys(to.at).filter((id) => id in from.at && from.at[id] !== to.at[id]).length;

const aDay = (mostListed: number, mostExtra: number, roleCounts: number[]) =>
  fc
    .record({
      roleCount: fc.constantFrom(...roleCounts),
      fates: fc.array(fc.record({ absent: fc.nat(3), read: fc.boolean() }), {
        minLength: 2,
        maxLength: mostListed,
        size: "max",
      }),
      extra: fc.nat(mostExtra),
    })
    .map(({ roleCount, fates, extra }) => {
      const plan = planOf(headcounts(fates.length, termsOf(roleCount).seats), roleCount);
      const listed = Object.keys(plan.at);
      const read = pick(
        plan.roles,
        listed.filter((_, at) => fates[at]!.read),
      );
      const here = [
        ...listed.filter((_, at) => fates[at]!.absent > 0),
        ...range(extra).map((n) => `new${n}`),
      ];
      return { plan, here, terms: termsOf(roleCount, { read }) };
    });

/** The fewest bots, and then the fewest moves, found by trying every way to seat them. */
function byTrial(plan: Places, here: string[], { seats, read }: Terms) {
  const tables: string[][] = range(Math.max(...Object.values(plan.at)) + 1).map(() => []);
  let best = [Infinity, Infinity];
  (function seat([id, ...rest]: string[], moved: number) {
    if (id === undefined) {
      const filled = (table: string[]) => new Set(table.map((each) => read[each] ?? each)).size;
      const bots = sum(
        tables.map((table) => table.length && Math.max(0, seats.min - filled(table))),
      );
      if (bots < best[0]! || (bots === best[0] && moved < best[1]!)) best = [bots, moved];
      return;
    }
    if (best[0] === 0 && moved >= best[1]!) return;
    tables.forEach((table, index) => {
      const sharers = table.filter((other) => id in read && read[other] === read[id]);
      if (table.length === seats.max || sharers.length === 2) return;
      table.push(id);
      seat(rest, moved + Number(id in plan.at && plan.at[id] !== index + 1));
      table.pop();
    });
  })(here, 0);
  return best;
}

describe("mending a plan on the day", () => {
  it("seats everyone at tables that can be launched, and never changes a role that was read", () => {
    fc.assert(
      fc.property(aDay(60, 4, [2, 3, 4, 6]), ({ plan, here, terms }) => {
        const mended = mend(here.map(guest), plan, terms);

        expect(Object.keys(mended.at).sort()).toEqual(here.toSorted());
        expect(mended.roles).toMatchObject(pick(terms.read, here));
        for (const people of tablesOf(mended)) {
          const bots = terms.roleCount - new Set(people.map((id) => mended.roles[id])).size;
          const seats = [...people, ...Array<null>(bots).fill(null)];
          const titles = range(terms.roleCount).map(String);
          expect(castTable(titles, seats, mended.roles, seededRandom(1))).toMatchObject({
            ok: true,
          });
        }
      }),
      { seed: 18, numRuns: 400 },
    );
  });

  it.each([
    ["a game with no roles", 11, [0]],
    ["a case for two", 7, [2]],
    ["a case for three", 8, [3]],
  ])("uses as few bots, and then as few moves, as can be in %s", (_, size, roleCounts) => {
    fc.assert(
      fc.property(aDay(size, 1, roleCounts), ({ plan, here, terms }) => {
        const mended = mend(here.map(guest), plan, terms, 0);

        expect([botsPlanned(mended, terms), moves(plan, mended)]).toEqual(
          byTrial(plan, here, terms),
        );
      }),
      { seed: 18, numRuns: 300 },
    );
  });

  it("changes nothing when everyone comes, not even a bot that the instructor planned", () => {
    const plan = planOf([6, 2], 0);

    expect(mend(Object.keys(plan.at).map(guest), plan, termsOf(0))).toEqual(plan);
  });

  it("pairs two who are left alone, changing the role of the one who has not read", () => {
    const plan = planOf([2, 2], 2);
    const mended = mend(["1a", "2a"].map(guest), plan, termsOf(2, { read: { "2a": 0 } }));

    expect(mended).toEqual({ at: { "1a": 1, "2a": 1 }, roles: { "1a": 1, "2a": 0 } });
  });

  it("has them share a role with others if both have read", () => {
    const plan = planOf([2, 2, 2, 2], 2);
    const here = Object.keys(plan.at).filter((id) => !["1b", "2b"].includes(id));
    const mended = mend(here.map(guest), plan, termsOf(2, { read: plan.roles }));

    expect(countBy(Object.values(mended.at), String)).toEqual({ 3: 3, 4: 3 });
    expect(mended.roles).toEqual(pick(plan.roles, here));
  });

  it("keeps people apart, even at the cost of a bot", () => {
    const mended = mend(
      ["1a", "2b"].map(guest),
      planOf([2, 2], 2),
      termsOf(2, { apart: [["1a", "2b"]] }),
    );

    expect(mended.at).toEqual({ "1a": 1, "2b": 2 });
  });

  it("moves nobody to or from a paper table", () => {
    const plan = { ...planOf([4, 6], 0), paper: [1] };
    const here = [...Object.keys(plan.at).filter((id) => id !== "1a"), "new"];
    const { at } = mend(here.map(guest), plan, termsOf(0));

    expect(Object.keys(at).filter((id) => at[id] === 1)).toEqual(["1b", "1c", "1d"]);
  });
});
