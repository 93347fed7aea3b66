import jsonPatch from "fast-json-patch";
import { describe, expect, it } from "vitest";
import { replayOf, type Position } from "@/lib/debrief/replay";
import { dealStyles } from "@/lib/engine/bot";
import { playOut } from "@/lib/engine/playout";
import { seededRandom } from "@/lib/engine/random";
import { GAMES } from "@/lib/games/registry";

describe.each(GAMES)("a replay of $about.title", (game) => {
  const random = seededRandom(3);
  const styles = dealStyles(game, "mixed", 6, random);
  const record = playOut(game, { number: 1, options: game.options.parse({}), styles, random });

  function positions(reader: "public" | "instructor") {
    let position = {} as Position;
    const sent = JSON.parse(JSON.stringify(replayOf(game, record, reader)));
    return sent.map(
      ({ patch }) => (position = jsonPatch.applyPatch(position, patch, true, false).newDocument),
    ) as Position[];
  }

  it("ends at the table as the game left it", () => {
    expect(positions("instructor").at(-1)!.view).toEqual(game.view(record.state, "instructor"));
  });

  it("begins with secrets for the instructor, and with none for the room", () => {
    const states = record.events.reduce(
      (all, { event }) => [...all, game.evolve(all.at(-1), event)],
      [game.initial(6, record.options)],
    );
    const publicViews = new Set(states.map((state) => JSON.stringify(game.view(state, "public"))));
    const isPublic = ({ view }: Position) => publicViews.has(JSON.stringify(view));

    expect(positions("public").filter((position) => !isPublic(position))).toEqual([]);
    expect(positions("instructor").some((position) => !isPublic(position))).toBe(true);
    expect(JSON.stringify(positions("public"))).not.toContain("in secret");
  });
});
