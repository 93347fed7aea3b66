import { describe, expect, test } from "vitest";
import type { Case } from "@/lib/cases/case";
import { BUILT_IN_CASES } from "@/lib/games/case/built-in/cases";
import { negotiationCase } from "@/lib/games/case/game";
import { questionsFor } from "@/lib/games/case/questions";
import { TestTable } from "../table";

const role = (id: string, noDeal: number, start: number[], fee: number[], veto = false) => ({
  id,
  title: id,
  brief: `The brief of ${id}.`,
  noDeal,
  veto,
  points: { start, fee },
});

const pair: Case = {
  cornerOffice: "case",
  format: 1,
  title: "A commission",
  background: "Shared.",
  issues: [
    { id: "start", title: "Start {1}", options: ["March", "May", "July"] },
    { id: "fee", title: "Fee", from: 100, to: 140, step: 10, unit: "€" },
  ],
  roles: [role("Client", 30, [20, 10, 0], [60, 0]), role("Maker", 25, [0, 30, 50], [0, 40])],
};

/** Any two can make a deal, if the Client is one. */
const three: Case = {
  ...pair,
  needed: 2,
  roles: [{ ...pair.roles[0]!, veto: true }, pair.roles[1]!, role("Agent", 5, [0, 0, 0], [0, 4])],
};

/** Worth 40 to the Client, 50 to the Maker and 2 to the Agent. */
const FAIR = { deal: [1, 2] };
const LOW = { deal: [1, 1] };

function table(scenario: Case, { preparation = 0, shared = [] as number[] } = {}) {
  const roles = [...scenario.roles.keys(), ...shared];
  const made = new TestTable(negotiationCase.build(scenario), roles.length, { preparation });
  return made.send({ type: "begin", roles });
}

type Table = ReturnType<typeof table>;

const propose = (terms: object, more = {}) => ({ type: "propose", terms, ...more }) as never;
const sign = (offer: number, warned = false) => ({ type: "sign", offer, warned }) as const;
const WALK = { type: "walk-away" } as const;
const statuses = ({ state }: Table) => state.offers.map(({ status }) => status);
const scores = (played: Table) => played.given({ type: "revealed" }).state.outcome?.scores;

describe("preparing", () => {
  const plan = (seat: number, more = {}) =>
    ({
      type: "prepare",
      target: 60,
      walkAway: 30,
      guesses: seat === 1 ? [null, 0] : [1, null],
      ...more,
    }) as const;

  function getReady(played: Table, seat: number) {
    played.act(seat, plan(seat));
    for (const [question, { right }] of questionsFor(pair, seat - 1).entries())
      played.act(seat, { type: "check", question, option: right[0]! });
  }

  test("the questions are about one's own points", () => {
    const answers = (at: number) =>
      questionsFor(pair, at).map(({ options, right }) => right.map((each) => options[each]).join());
    expect(answers(0)).toEqual(["30", "Fee", "40"]);
    expect(answers(1)).toEqual(["25", "Start {1}", "50"]);
  });

  test.each(Object.values(BUILT_IN_CASES))("$title asks each role two or three", (scenario) => {
    const played = table(scenario);
    for (const at of scenario.roles.keys()) {
      const { questions } = played.game.content!(at + 1, played.state);
      expect([2, 3]).toContain(questions.length);
      for (const question of questions) {
        expect(Object.keys(question)).toEqual(["text", "options", "hint"]);
        expect(new Set(question.options).size).toBe(question.options.length);
      }
    }
  });

  test("a wrong answer is kept, and may be put right", () => {
    const played = table(pair, { preparation: 5 });
    const check = (option: number) => played.act(1, { type: "check", question: 1, option });
    expect(check(0).view(1).own!.checks[1]).toEqual({ tried: [0], right: false });
    expect(() => check(0)).toThrow("already tried");
    expect(() => check(2)).toThrow("not one of the answers");
    expect(check(1).view(1).own!.checks[1]).toEqual({ tried: [0, 1], right: true });
  });

  test("a plan must make sense", () => {
    const played = table(pair, { preparation: 5 });
    expect(() => played.act(1, plan(1, { target: 29 }))).toThrow("cannot be worse");
    for (const guesses of [[0, 0], [null], [null, 2], [null, 0.5]])
      expect(() => played.act(1, plan(1, { guesses }))).toThrow("one guess for each");
  });

  test("the bargaining begins once all are ready, and then a plan is fixed", () => {
    const played = table(pair, { preparation: 5 });
    getReady(played, 1);
    expect(() => played.act(1, propose(FAIR))).toThrow("not begun");
    getReady(played, 2);
    expect(played.state.phase).toBe("bargaining");
    expect(() => played.act(1, plan(1))).toThrow("stays as it was");
  });

  test("it also begins when the time is up, and someone who was slow may still prepare", () => {
    const played = table(pair, { preparation: 5 });
    expect(played.game.timers(played.state, "off")).toEqual([{ id: "preparation", ms: 300_000 }]);
    getReady(played.timeOut(), 2);
    expect(played.view("public")).toMatchObject({ phase: "bargaining", ready: [2] });
  });
});

describe("bargaining", () => {
  test("an offer, a counter and a signature make a deal, whose scores wait for the reveal", () => {
    const played = table(pair)
      .act(1, propose(LOW))
      .act(2, propose(FAIR, { counters: 1 }));
    played.act(1, sign(2));
    expect(statuses(played)).toEqual(["lapsed", "made"]);
    expect(played.state.outcome).toEqual({ ending: "deal", winners: [] });
    expect(played.view(1)).toMatchObject({ own: { points: 40 }, secrets: null });
    expect(scores(played)).toEqual([40, 50]);
    expect(played.view(1).secrets).toMatchObject({ points: [40, 50], preparations: null });
    expect(played.lines("public")).toContain("P2 countered offer 1 with offer 2.");
    expect(played.lines("instructor")).toContain(
      "P2 countered offer 1 with offer 2 (Start {\u20601}: May; Fee: €120).",
    );
  });

  test("a signature is for the terms that were read, and not for what replaced them", () => {
    const played = table(pair).act(1, propose(FAIR)).act(1, propose(LOW));
    expect(() => played.act(2, sign(1))).toThrow("no longer on the table");
    played.act(1, { type: "withdraw", offer: 2 });
    expect(() => played.act(2, sign(2))).toThrow("no longer on the table");
    expect(statuses(played)).toEqual(["replaced", "withdrawn"]);
  });

  test("a pair who both enter the same terms have a deal", () => {
    const entered = propose(FAIR, { agreed: true });
    expect(table(pair).act(1, entered).act(2, entered).state.offers).toMatchObject([
      { status: "made", agreed: true, signed: [1, 2] },
    ]);
  });

  test("terms worth less than no deal need a warning, of which nobody else hears", () => {
    const played = table(pair).act(1, propose({ deal: [0, 0] }));
    expect(() => played.act(1, propose({ deal: [2, 4] }))).toThrow("worth less to you");
    expect(() => played.act(2, sign(1))).toThrow("worth less to you");
    expect(played.act(2, sign(1, true)).events("signed")).toEqual([
      { type: "signed", offer: 1, seat: 2 },
    ]);
    expect(scores(played)).toEqual([80, 0]);
  });

  test.each([[[1]], [[3, 0]], [[0, 5]], [[0, 0, 0]]])("%j is no deal", (deal) => {
    expect(() => table(pair).act(1, propose({ deal }))).toThrow("each issue");
  });

  test("a deal needs every veto, and counts for those who did not sign", () => {
    const played = table(three).act(2, propose(FAIR)).act(3, sign(1, true));
    expect(played.state.outcome).toBeNull();
    played.act(3, { type: "withdraw", offer: 1 }).act(1, sign(1));
    expect(played.state.offers).toMatchObject([{ status: "made", signed: [2, 1] }]);
    expect(scores(played)).toEqual([40, 50, 2]);
  });

  test("walking away ends the table only when no deal can still be made", () => {
    const played = table(three).act(2, propose(FAIR)).act(2, WALK);
    expect([played.state.outcome, statuses(played)]).toEqual([null, ["lapsed"]]);
    expect(() => played.act(2, propose(FAIR))).toThrow("You have walked away");
    expect(played.act(3, WALK).state.outcome?.ending).toBe("walked-away");
    expect(scores(table(three).act(1, WALK))).toEqual([30, 25, 5]);
  });

  test("after the clock there is a last call, and then no deal", () => {
    const called = () => table(pair).act(1, propose(FAIR)).send({ type: "last-round" });
    expect(called().act(2, sign(1)).state.outcome?.ending).toBe("deal");
    expect(called().timeOut().state.outcome?.ending).toBe("out-of-time");
    expect(scores(called().timeOut())).toEqual([30, 25]);
  });
});

describe("a coalition", () => {
  const { festivals } = BUILT_IN_CASES;
  const split = (coalition: number, ...shares: number[]) => propose({ coalition, shares });

  test("splits its whole value among its members, who alone may propose or sign", () => {
    const played = table(festivals);
    expect(() => played.act(1, split(0, 80, 60, 0))).toThrow("add up to 150");
    expect(() => played.act(1, split(0, 80, 60, 10))).toThrow("nobody else");
    expect(() => played.act(3, split(0, 80, 70, 0))).toThrow("that you are in");
    played.act(1, split(0, 80.1, 69.9, 0));
    expect(() => played.act(3, sign(1))).toThrow("not in that coalition");
    expect(scores(played.act(3, split(1, 90, 0, 30)).act(1, sign(2)))).toEqual([90, 0, 30]);
  });

  test("goes when a member walks away, and the others may still agree", () => {
    const played = table(festivals)
      .act(2, split(0, 80, 70, 0))
      .act(1, WALK);
    expect(statuses(played)).toEqual(["lapsed"]);
    expect(() => played.act(2, split(0, 90, 60, 0))).toThrow("has walked away");
    expect(scores(played.act(2, split(2, 0, 40, 30)).act(3, sign(2)))).toEqual([0, 40, 30]);
  });
});

describe("two who share a role", () => {
  const shared = () => table(pair, { shared: [1] });

  test("have one brief and a channel of their own", () => {
    const { game, state } = shared();
    expect(game.content!(3, state)).toEqual(game.content!(2, state));
    expect([1, 2].map((seat) => game.talk(state, seat).team?.seats)).toEqual([undefined, [2, 3]]);
  });

  test("must both sign, whichever of them proposes", () => {
    const played = shared().act(3, propose(FAIR)).act(1, sign(1));
    expect(played.state.outcome).toBeNull();
    expect(scores(played.act(2, sign(1)))).toEqual([40, 50, 50]);
  });

  test("must both walk away, and the other side hears nothing until they have", () => {
    const played = shared().act(2, WALK);
    expect(played.view(3).own!.leaving).toEqual([2]);
    expect(played.lines(1)).toEqual(shared().lines(1));
    expect(played.act(2, propose(FAIR)).act(3, WALK).state.outcome).toBeNull();
    expect(played.act(2, WALK).state.outcome?.ending).toBe("walked-away");
  });
});
