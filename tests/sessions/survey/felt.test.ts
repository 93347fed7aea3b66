import { expect, test } from "vitest";
import { everySlide } from "@/lib/exports/slides/deck";
import { feltCharts, feltFindings } from "@/lib/analysis/survey/felt";
import type { Game } from "@/lib/engine/game";
import { exportDataOf } from "@/lib/exports/debrief-files";
import { seatedClass } from "../../analysis/seated-class";
import { findGame, GAMES } from "../../support/games";

/** A game in which seat 1 has the most Power and seat 5 the least. */
const game = {
  report: { objectiveMeasures: () => ({ influence: { name: "Power", values: [5, 4, 3, 2, 1] } }) },
} as unknown as Game;

function table(number: number, influences: number[]) {
  const record = { number, stopped: true, attended: true, participants: influences.map(String) };
  const felt = influences.map((influence, index) => ({
    seat: index + 1,
    raters: 4,
    means: { influence, respect: 3, trust: index === 4 ? 1 : 5 },
  }));
  return { record: record as never, felt };
}

const tables = (count: number, influences: number[]) =>
  Array.from({ length: count }, (_, index) => table(index + 1, influences));

test("the finding counts who was felt to be in the top half, by where the game put them", () => {
  expect(feltFindings(game, tables(6, [5, 4, 3, 2, 1]))).toMatchObject([
    {
      chart: {
        title: "Those ahead in Power were more often rated high for influence: 100% against 0%",
        summary:
          "In this class, the ratings for influence put in the top half 12 of 12 players (100%) from the top half by Power, against 0 of 18 (0%) of the rest.",
      },
      guess: { answer: 0 },
    },
  ]);
  expect(feltFindings(game, tables(6, [1, 2, 3, 4, 5]))).toMatchObject([
    {
      chart: { title: expect.stringMatching(/^Those not ahead .*67% against 0%$/) },
      guess: { answer: 1 },
    },
  ]);
});

test("two tables give counts, and no ratings give no finding", () => {
  expect(feltFindings(game, tables(2, [5, 1, 4, 2, 3]))[0]!.chart.title).toBe(
    "Those ahead in Power were more often rated high for influence: 2 of 4 against 2 of 6",
  );
  expect(feltFindings(game, tables(2, []))).toEqual([]);
});

test("a table's chart shows the top half, and nothing that would leave one player last", () => {
  const [chart] = feltCharts(game, table(1, [2, 4, 4, 3, 1]));
  expect(chart!.cells.map((row) => row.map((cell) => cell?.text).join("|"))).toEqual([
    "|1st||",
    "Joint 1st|2nd||",
    "Joint 1st|||",
    "|||",
    "|||",
  ]);
});

test.each(GAMES.map((one) => [one.about.id, one] as const))(
  "%s has the finding in its class view and its deck, and the chart at a table",
  (_, real) => {
    const { debrief } = seatedClass(real, 2);
    const [rated] = debrief.activity.tables;
    const ids = rated!.occupancy.stints.map(({ person }) => person);
    const drawn = () =>
      JSON.stringify([debrief.screen(null), debrief.screen(rated!)]).includes("felt-and-actual") ||
      exportDataOf(debrief, "names").tables[0]!.felt!.length > 0;
    for (const [sent, id] of ids.entries()) {
      expect(drawn(), `with ${sent} surveys`).toBe(sent >= 3);
      const ratings = ids.flatMap((of, at) =>
        of === id ? [] : [{ of, influence: (at % 5) + 1, respect: 3, trust: 3 }],
      );
      Object.assign(debrief.session.participants.get(id)!, {
        surveys: [{ table: rated!.id, at: 0, ratings }],
      });
    }
    const slides = everySlide(real, exportDataOf(debrief, "pseudonyms"));
    expect(slides.map(({ id }) => id)).toContain("finding-felt-and-actual");
    expect(debrief.charts(null).map(({ id }) => id)).toContain("felt-and-actual");
    expect(debrief.screen(rated!).tables[0]!.charts.at(-1)!.id).toBe("felt-and-actual");
  },
);

test("a case counts no standing, so its table's chart has only what was felt", () => {
  const gasworks = findGame("gasworks")!;
  const { debrief } = seatedClass(gasworks, 2);
  const [rated] = debrief.activity.tables;
  const ids = rated!.occupancy.stints.map(({ person }) => person);
  for (const id of ids) {
    const ratings = ids.flatMap((of, at) =>
      of === id ? [] : [{ of, influence: (at % 5) + 1, respect: 3, trust: 3 }],
    );
    Object.assign(debrief.session.participants.get(id)!, {
      surveys: [{ table: rated!.id, at: 0, ratings }],
    });
  }
  expect(debrief.charts(null).map(({ id }) => id)).not.toContain("felt-and-actual");
  expect(debrief.screen(rated!).tables[0]!.charts.at(-1)).toMatchObject({
    title: "Felt standing",
    columns: ["Felt: influence", "Felt: respect", "Felt: trustworthiness"],
    legend: [{ label: "As the table rated them" }],
  });
});
