import { expect, it } from "vitest";
import { parse } from "@/app/_live/parse";
import type { Game } from "@/lib/engine/game";
import { MOST_MOVES } from "@/lib/practice/limits";
import { practiceSchema, replayPractice, type PracticeSoFar } from "@/lib/practice/replay";
import type { StudentCommand } from "@/lib/tables/requests";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass, valueOf } from "../tables/test-class";
import { asCoached, practise } from "./learner";
import { findGame, GAMES_WITH_PRACTICE } from "../support/games";

const promotion = findGame("promotion") as Game;
const first = (request: StudentCommand) => [{ after: 0, request }];

describeOnDatabase("a practice", (db) => {
  async function learner() {
    const made = await TestClass.open(db(), { people: 1 });
    const [id] = made.session.participants.keys();
    const replay = (game: Game, moves: PracticeSoFar["moves"]) =>
      replayPractice(made.session, id!, game, moves);
    return { made, replay };
  }

  it("is the same after a restart, ends where its moves lead, and stores nothing", async () => {
    const { made, replay } = await learner();
    for (const game of GAMES_WITH_PRACTICE) {
      const { moves, table } = practise(game, asCoached);
      const before = valueOf(replay(game, moves));
      await made.restart();

      expect(valueOf(replay(game, moves))).toEqual(before);
      expect(before.beats.at(-1)?.scene).toMatchObject({
        status: "finished",
        view: game.view(table.match.state, 1),
      });
    }
    expect(made.session.activity).toBeNull();
    expect([await db().table.count(), await db().entry.count()]).toEqual([0, 0]);
  });

  it("waits for the learner, with no timer", async () => {
    const { replay } = await learner();
    for (const game of GAMES_WITH_PRACTICE) {
      const { beats } = valueOf(replay(game, []));
      expect(beats).toHaveLength(1);
      expect(beats[0].scene.timers).toEqual({});
      expect(beats[0].scene.prompts).toMatchObject([{ optional: false }]);
    }
  });

  it("leaves time to read the coach, and has under 90 s of watching in all", async () => {
    const { replay } = await learner();
    for (const game of GAMES_WITH_PRACTICE) {
      const { moves } = practise(game, asCoached);
      let watchedMs = 0;
      for (let made = 1; made <= moves.length; made++) {
        const { beats } = valueOf(replay(game, moves.slice(0, made)));
        let since = { ms: watchedMs, coach: beats[0].coach };
        for (const { waitMs, coach } of beats) {
          watchedMs += waitMs;
          if (coach === since.coach) continue;
          expect(Math.round(watchedMs - since.ms)).toBeGreaterThanOrEqual(3000);
          since = { ms: watchedMs, coach };
        }
      }
      expect(watchedMs).toBeLessThan(90_000);
    }
  });

  it("lets a bot answer an offer made in the learner's own turn", async () => {
    const { replay } = await learner();
    const act = { type: "offer", to: 2, give: ["collaborate"], take: [] };
    const { journal } = valueOf(
      replay(promotion, first({ type: "move", move: { type: "act", act } })),
    );
    expect(journal.slice(-2)).toMatchObject([{ topic: "trade" }, { said: { to: 1 } }]);
  });

  it("takes a change of mind while the bots are still moving", async () => {
    const { replay } = await learner();
    const game = findGame("office-gossip") as Game;
    const pointed = practise(game, asCoached).moves.slice(0, 3);
    const { step, scene } = valueOf(replay(game, pointed)).beats[1]!;
    const choice = { type: "point", at: null };
    const move = { type: "answer", prompt: scene.prompts[0]!.id, choice } as const;

    const { journal } = valueOf(
      replay(game, [...pointed, { after: step, request: { type: "move", move } }]),
    );
    expect(journal.at(-1)).toMatchObject({ text: "{1} stopped pointing." });
  });

  it("refuses what the rules refuse, a raised hand, a lost place and too many moves", async () => {
    const { replay } = await learner();
    const say: StudentCommand = { type: "say", channel: { type: "table" }, text: "Hello" };
    const reasons = [
      replay(promotion, first({ type: "move", move: { type: "answer", prompt: "x", choice: 1 } })),
      replay(promotion, first({ type: "raise-hand", raised: true })),
      replay(promotion, [{ after: 2 ** 40, request: say }]),
      parse(practiceSchema, { game: "promotion", moves: Array(MOST_MOVES + 1).fill(null) }),
    ].map((result) => result.ok || result.reason);

    expect(reasons).toEqual([
      expect.stringContaining("question is closed"),
      "That is not part of a practice.",
      expect.stringContaining("lost its place"),
      expect.stringContaining(`room for ${MOST_MOVES} moves`),
    ]);
  });
});
