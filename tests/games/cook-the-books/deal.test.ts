import { describe, expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { cookTheBooks } from "@/lib/games/cook-the-books/game";
import { CookTheBooksTable, tableOf } from "./table";

function begun(seatCount: number, options = {}, seed = 1): CookTheBooksTable {
  const table = new CookTheBooksTable(seatCount, options);
  table.random = seededRandom(seed);
  return table.send({ type: "begin" });
}

/** The jobs in the notation of `office`, in seat order. */
const jobsAt = ({ state }: CookTheBooksTable): string[] =>
  state.identities.map(({ job, company }) =>
    job === "auditor" ? company.toUpperCase() : job === "hippie" ? `${company}*` : company,
  );

function dealsAt(seatCount: number, games = 60): string[][] {
  return Array.from({ length: games }, (_, seed) =>
    jobsAt(begun(seatCount, { companies: "random" }, seed)),
  );
}

const sorted = (jobs: string[]): string => jobs.toSorted().join(" ");

describe("the deal", () => {
  test.each([
    [2, ["A a", "a a"]],
    [3, ["A B a", "A B b", "A a b", "B a b"]],
    [4, ["A B a b"]],
    [5, ["A B a a* b", "A B a b b*"]],
    [6, ["A B a a b b"]],
    [7, ["A B a a a* b b", "A B a a b b b*"]],
    [8, ["A B a a a b b b"]],
    [9, ["A B a a a a* b b b", "A B a a a b b b b*"]],
    [10, ["A B a a a a b b b b"]],
    [11, ["A B a a a a a* b b b b", "A B a a a a b b b b b*"]],
    [12, ["A B a a a a a* b b b b b*"]],
  ])("%i seats are dealt %j, and nothing else", (seatCount, hands) => {
    expect(new Set(dealsAt(seatCount).map(sorted))).toEqual(new Set(hands));
  });

  test("one deal in three for 2 seats has no auditor", () => {
    const without = dealsAt(2, 900).filter((jobs) => !jobs.includes("A"));
    expect(without.length / 900).toBeCloseTo(1 / 3, 1);
  });

  test("any seat can be an auditor", () => {
    expect(new Set(dealsAt(6).map((jobs) => jobs.indexOf("A"))).size).toBe(6);
  });

  test("play begins when all have read their jobs, or their time is up", () => {
    const table = begun(3).answer(1, { type: "ready" });
    expect(table.awaited("briefing")).toEqual([2, 3]);
    expect(table.timeOut().awaited("acting")).toEqual([1, 2, 3]);
  });
});

describe("picking a company", () => {
  const join = (
    table: CookTheBooksTable,
    company: "a" | "b",
    ...seats: number[]
  ): CookTheBooksTable =>
    seats.reduce((each, seat) => each.answer(seat, { type: "join", company }), table);
  const companies = (table: CookTheBooksTable) =>
    table.view("public").seats.map(({ company }) => company);

  test("once a company has half the seats, the rest join the other", () => {
    const table = join(begun(6), "b", 2, 5);
    expect(table.awaited("picking")).toEqual([1, 3, 4, 6]);
    expect(companies(join(table, "b", 6))).toEqual(["a", "b", "a", "a", "b", "b"]);
    expect(() => join(table, "b", 1)).toThrow();
  });

  test("at an odd table, whoever fills the larger company is its hippie, for all to see", () => {
    const table = join(join(begun(5), "a", 1, 2), "b", 5, 4, 3);
    const hippies = table.view("public").seats.filter(({ hippie }) => hippie);
    expect(hippies).toEqual([{ seat: 3, company: "b", hippie: true }]);
  });

  test("a timeout places the undecided at random, and moves nobody else", () => {
    const places = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
      companies(join(begun(6, {}, seed), "b", 1).timeOut()),
    );
    expect(new Set(places.map(([first]) => first))).toEqual(new Set(["b"]));
    expect(new Set(places.map(([, second]) => second))).toEqual(new Set(["a", "b"]));
  });
});

describe("who knows what", () => {
  test("an auditor learns who the other auditor is, and an accountant does not", () => {
    const table = tableOf("A a b B");
    expect(table.view(1).dossiers).toMatchObject([{ seat: 1, job: "auditor", fellowAuditor: 4 }]);
    expect(table.view(2).dossiers).toMatchObject([{ seat: 2, fellowAuditor: null }]);
    expect(table.view("public").dossiers).toEqual([]);
    expect(table.view("instructor").dossiers).toHaveLength(4);
  });

  test("a lone auditor learns that there is no other", () => {
    expect(tableOf("a B b").view(2).dossiers).toMatchObject([{ fellowAuditor: null }]);
  });

  test("with 3 seats, companies are secret too", () => {
    const { seats } = tableOf("a B b").view(1);
    expect(seats.map(({ company }) => company)).toEqual([null, null, null]);
  });

  test("a seat's history holds no secret, not even its own, since a neighbour can read it", () => {
    const table = tableOf("A a b B").rounds("audit fair cook fair", "audit fair fair fair");
    expect(table.lines(1)).toEqual(table.lines("public"));
    expect(table.lines("instructor").join(" ")).toContain("P1 lost the right to audit Albion.");
  });

  test("company channels hold a company's members, and never open where that is secret", () => {
    const talk = (jobs: string, options = {}) => cookTheBooks.talk(tableOf(jobs, options).state, 2);
    expect(talk("A b a B")).toEqual({ open: true, inPrivate: false, team: null });
    expect(talk("A b a B", { companyChannels: true, privateMessages: true })).toEqual({
      open: true,
      inPrivate: true,
      team: { name: "Beacon", seats: [2, 4] },
    });
    expect(talk("A b a", { companyChannels: true }).team).toBeNull();
  });
});
