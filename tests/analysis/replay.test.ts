import { describe, expect, it } from "vitest";
import { replayOf, stepsCued, type Position } from "@/lib/analysis/replay";
import { tableStory } from "@/lib/analysis/table/table-story";
import { patched } from "@/lib/patch";
import { dealStyles } from "@/lib/engine/bots/bot";
import type { MatrixChart } from "@/lib/charts/matrix/chart";
import type { PathsChart } from "@/lib/charts/paths/chart";
import { playOut } from "@/lib/engine/bots/playout";
import { seededRandom } from "@/lib/engine/random";
import type { State } from "@/lib/games/promotion/state";
import { findGame, GAMES_AND_CASES } from "../support/games";

describe.each(GAMES_AND_CASES)("a replay of $about.title", (game) => {
  const random = seededRandom(3);
  const seats = Math.min(6, game.about.seats.max);
  const styles = dealStyles(game, "mixed", seats, random);
  const record = playOut(game, { number: 1, options: game.options.parse({}), styles, random });

  function positions(reader: "public" | "instructor") {
    let position = {} as Position;
    const sent: ReturnType<typeof replayOf> = JSON.parse(
      JSON.stringify(replayOf(game, record, reader)),
    );
    return sent.map(({ patch }) => (position = patched(position, patch)));
  }

  it("ends at the table as the game left it", () => {
    expect(positions("instructor").at(-1)!.view).toEqual(game.view(record.state, "instructor"));
  });

  if (!game.about.freeForm)
    it("opens a cell of help and harm at the very line of each act that it counts", () => {
      const steps = replayOf(game, record, "instructor");
      const chart = tableStory(game, record, []).charts.find(({ id }) => id === "help-and-harm");
      const opened = (chart as MatrixChart).cells.flatMap((row, from) =>
        row.flatMap((cell, to) =>
          (cell ? stepsCued(steps, cell.cue!) : []).map((step) => ({ from, to, ...steps[step]! })),
        ),
      );
      const acts = game.report.interactions(record).filter(({ effect }) => effect !== "none");
      expect(
        new Set(opened.map(({ from, to, event }) => `${from + 1} ${to + 1} ${event}`)),
      ).toEqual(new Set(acts.map(({ from, to, when }) => `${from} ${to} ${when.event}`)));
    });

  it("begins with secrets for the instructor, and with none for the room", () => {
    const states = record.events.reduce(
      (all, { event }) => [...all, game.evolve(all.at(-1), event)],
      [game.initial(seats, record.options)],
    );
    const publicViews = new Set(states.map((state) => JSON.stringify(game.view(state, "public"))));
    const isPublic = ({ view }: Position) => publicViews.has(JSON.stringify(view));

    expect(positions("public").filter((position) => !isPublic(position))).toEqual([]);
    expect(positions("instructor").some((position) => !isPublic(position))).toBe(true);
    expect(JSON.stringify(positions("public"))).not.toContain("in secret");
  });
});

function played(id: string) {
  const game = findGame(id)!;
  const random = seededRandom(3);
  const styles = dealStyles(game, "mixed", 6, random);
  const record = playOut(game, { number: 1, options: game.options.parse({}), styles, random });
  const stateAfter = (count: number) =>
    record.events
      .slice(0, count)
      .reduce((state, { event }) => game.evolve(state, event), game.initial(6, record.options));
  return { game, record, stateAfter };
}

it("a point of the road up opens where its seat had just those counts", () => {
  const { game, record, stateAfter } = played("promotion");
  const steps = replayOf(game, record, "instructor");
  const { paths } = game.report.charts(record).find(({ kind }) => kind === "paths") as PathsChart;
  for (const { seat, points, events } of paths) {
    const seen = events.map((event) => {
      const [step] = stepsCued(steps, { events: [event] });
      const { power, status } = (stateAfter(steps[step!]!.event) as State).players[seat - 1]!;
      return [power, status];
    });
    expect(seen).toEqual(points);
  }
});

it.each([
  ["office-gossip", /Gossip|Slander/],
  ["cook-the-books", /Cook|Audit/],
])("the board of %s shows its secrets to the instructor alone", (id, secret) => {
  const { game, record, stateAfter } = played(id);
  const midGame = stateAfter(Math.floor(record.events.length * 0.7));
  const board = (reader: "public" | "instructor") =>
    JSON.stringify(game.report.board!(game.view(midGame, reader)));
  expect(board("instructor")).toMatch(secret);
  expect(board("public")).not.toMatch(secret);
});
