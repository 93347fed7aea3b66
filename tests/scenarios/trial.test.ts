import { describe, expect, test, vi } from "vitest";
import { runTrial } from "@/app/_editor/run-trial";
import { accept } from "@/lib/engine/result";
import { bestFit, turnsWithin } from "@/lib/engine/optional/slot";
import { checkDraft } from "@/lib/games/promotion/authoring/check";
import { ALL_CARDS } from "@/lib/games/promotion/deck";
import { findScenario } from "@/lib/games/registry";
import { lengthsOf } from "@/lib/scenarios/lengths";
import { measureLengths, playTrial } from "@/lib/scenarios/trial-thread";
import type { TrialWorker } from "@/lib/scenarios/trial-worker";
import { SMALL_CASE } from "../cases/small-case";
import { HOSPITAL, hospitalDraft } from "../games/promotion/own-deck";

describe("a trial", () => {
  test.each([
    ["case", SMALL_CASE],
    ["promotion", HOSPITAL],
  ])("of a %s has the same games however it is cut into batches", (game, scenario) => {
    const whole = playTrial({ game, scenario, played: 95, ms: Infinity });
    const singly = [95, 96, 97, 98, 99].map((played) =>
      playTrial({ game, scenario, played, ms: 0 }),
    );
    expect(singly).toEqual(whole.map((each) => [each]));
    expect(new Set(whole.map((each) => JSON.stringify(each))).size).toBeGreaterThan(1);
  });

  test("gives no length for a game that had to be cut off", () => {
    const none = Object.fromEntries(ALL_CARDS.map((id) => [id, 0]));
    const copies = { ...none, collaborate: 6, network: 1, burden: 40, "outside-offer": 40 };
    const { scenario } = checkDraft(hospitalDraft(copies));
    expect(playTrial({ game: "promotion", scenario, played: 99, ms: 0 })).toEqual([null]);
  });

  test("reports its progress, and keeps the games played when time runs out", async () => {
    const timer = new AbortController();
    const progress: number[] = [];
    const playOn = async (played: number) => {
      if (played < 4) return accept([played, played + 1]);
      timer.abort(new DOMException("", "TimeoutError"));
      throw timer.signal.reason;
    };
    const games = await runTrial(playOn, timer.signal, (played) => progress.push(played));
    expect([games, progress]).toEqual([accept([0, 1, 2, 3]), [2, 4, 4]]);
    expect(await runTrial(playOn, timer.signal, () => {})).toMatchObject({
      reason: expect.stringContaining("did not finish one game in 60 seconds"),
    });
  });
});

describe("a slot", () => {
  const all = [
    { value: 3, games: [10, 20, 30, 90] },
    { value: 4, games: [30, 45, 60, null] },
    { value: 5, games: [50, 70, null, null] },
    { value: 6, games: [50, 60, null, null] },
  ];

  test.each([
    [5, 40, 3],
    [24, 40, 3],
    [27, 40, 4],
    [27, 60, 3],
    [40, 40, 4],
    [45, 40, 5],
    [90, 40, 5],
  ])("of %i minutes, at %i s a turn, gets a goal of %i", (minutes, seconds, goal) => {
    expect(bestFit(all, minutes, seconds)!.value).toBe(goal);
  });

  test("a game that never ended counts as the longest", () => {
    expect([0.5, 0.75, 0.9].map((share) => turnsWithin(all[1]!.games, share))).toEqual([
      45,
      60,
      null,
    ]);
  });

  test("is measured once for a table's size and options, if they go together", async () => {
    const worker = vi.fn(async (_, job) => measureLengths({ ...job, played: 50, ms: Infinity }));
    const { signal } = new AbortController();
    const starts = Array(6).fill({ power: 5, status: 5 });
    const at = (goal: number) =>
      lengthsOf(
        worker as TrialWorker,
        findScenario("promotion")!,
        { seats: 4, options: { starts, goal } },
        signal,
      );
    expect(await at(5)).toEqual([]);
    const games = await at(6);
    expect(games).toHaveLength(50);
    expect(await at(6)).toEqual(games);
    expect(worker.mock.calls).toMatchObject([
      ["measureLengths", { seats: 4, options: { starts, goal: 6 } }, signal],
    ]);
  });
});
