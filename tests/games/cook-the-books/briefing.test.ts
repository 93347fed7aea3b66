import { expect, test } from "vitest";
import { briefingOf } from "@/lib/games/cook-the-books/briefing";
import { tableOf, type CookTheBooksTable } from "./table";

function fileOf(table: CookTheBooksTable, seat: number): string {
  const view = table.view(seat);
  return Object.values(briefingOf(view, view.dossiers[0]!)).join(" | ");
}

test("an auditor's file names the other auditor, or says that there is none", () => {
  expect(fileOf(tableOf("A a b B"), 1)).toMatch(/^Auditor at Albion.*other auditor is \{4\}/);
  expect(fileOf(tableOf("a B b"), 2)).toMatch(
    /both companies’ cards, but may not cook.*the only auditor/,
  );
});

test("an accountant's file gives both ways to win, and names nobody", () => {
  const file = fileOf(tableOf("A a b B"), 3);
  expect(file).toContain("Beacon leads with 3 points or more, or Albion is caught twice");
  expect(file).not.toMatch(/\{\d/);
});

test("an auditor is warned after one empty audit, and told of the bar after two", () => {
  const table = tableOf("A a").rounds("audit fair");
  expect(fileOf(table, 1)).toContain("One more empty audit of Albion will bar you.");
  expect(fileOf(table.rounds("audit fair"), 1)).toContain("barred you from auditing Albion.");
  expect(fileOf(table, 2)).not.toContain("bar");
});

test("a seat can look up its own sealed card and ballot", () => {
  const table = tableOf("A a b B").play("- cook - -");
  expect(fileOf(table, 2)).toContain("Your face-down card is Cook the Books.");
  expect(fileOf(table.play("fair - fair fair").vote(3), 1)).toContain("ballot names {3}.");
});
