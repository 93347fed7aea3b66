import { describe, expect, test } from "vitest";
import { planFor } from "@/lib/engine/bots/bot";
import { seededRandom } from "@/lib/engine/random";
import { beliefsOf } from "@/lib/games/cook-the-books/bots/beliefs";
import { cookTheBooks } from "@/lib/games/cook-the-books/game";
import { strength, type Score } from "../../bench/bots/measure";
import { tableOf, type CookTheBooksTable } from "./table";

const STYLES = Object.keys(cookTheBooks.bots);

function plans({ state }: CookTheBooksTable, seat: number, style: string) {
  return Array.from({ length: 30 }, (_, seed) =>
    planFor(cookTheBooks, { state, histories: [] }, seat, style, seededRandom(seed)),
  );
}

/** Every choice that the styles make in this seat. */
function choices(table: CookTheBooksTable, seat: number, styles = STYLES): Set<string | number> {
  return new Set(
    styles
      .flatMap((style) => plans(table, seat, style))
      .flatMap((plan) => (plan?.move.type === "answer" ? [plan.move.choice] : []))
      .map((choice) => Object(choice).card ?? Object(choice).target),
  );
}

describe("what a bot works out", () => {
  const suspicions = (table: CookTheBooksTable, seat: number): number[] => {
    const view = table.view(seat);
    const { chanceThat } = beliefsOf(view, view.dossiers[0]!);
    return table.state.seats.map((each) => chanceThat(each, ({ job }) => job === "auditor"));
  };

  test("at first, each colleague but the hippie is as likely as the next to be the auditor", () => {
    expect(suspicions(tableOf("a A a a* B b b"), 1)).toEqual([0, 0.5, 0.5, 0, 1 / 3, 1 / 3, 1 / 3]);
  });

  test("an audit clears whoever was on the bench, so the vote goes to the one who is left", () => {
    const table = tableOf("a A a B b b").play("fair fair fair fair fair fair");
    table.vote(3, 3, 3, 3, 3, 3).play("fair audit - fair fair fair");
    expect(suspicions(table, 1).slice(0, 3)).toEqual([0, 1, 0]);
    expect(choices(table, 1)).toEqual(new Set([2]));
  });

  test("an accountant always cooks once the auditor is barred, or is known to be benched", () => {
    expect(choices(tableOf("a A").rounds("fair audit", "fair audit"), 1)).toEqual(
      new Set(["cook"]),
    );
    const benched = tableOf("a A B b").play("fair fair fair fair").vote(2, 1, 2, 2);
    expect(choices(benched, 1)).toEqual(new Set(["cook"]));
  });

  test("an auditor wastes no audit on a company whose accountants are all benched", () => {
    const table = tableOf("a A B b").play("fair fair fair fair").vote(1, 1, 1, 1);
    expect(choices(table, 2)).toEqual(new Set(["play-fair"]));
  });

  test("two auditors leave the only accountant free to be caught", () => {
    expect(choices(tableOf("a A B").play("fair fair fair"), 2)).not.toContain(1);
  });
});

test("no bot, not even the random one, audits illegally", () => {
  expect(choices(tableOf("a A B b"), 1, [...STYLES, "random"])).toEqual(
    new Set(["play-fair", "cook"]),
  );
});

test("how long a bot thinks does not depend on its job", () => {
  const table = tableOf("a A a B b b");
  const waits = (seat: number) => plans(table, seat, "bold").map((plan) => plan?.thinkMs);
  expect(waits(2)).toEqual(waits(1));
});

test("every style wins more often than random play, in each job", () => {
  // Styles pick a company more slowly than `random`, and so would land in the smaller one more.
  const trial = { seats: 5, games: 400, seed: 1, options: { companies: "random" } };
  const baseline = strength(cookTheBooks, { ...trial, style: "random" });
  const share = ({ wins, games }: Score): number => wins / games;
  for (const style of STYLES) {
    const scores = strength(cookTheBooks, { ...trial, style });
    for (const job of ["auditor", "accountant", "hippie"]) {
      expect(share(scores.get(job)!), `${style} as ${job}`).toBeGreaterThan(
        share(baseline.get(job)!),
      );
    }
  }
});
