import { expect, test } from "vitest";
import { classClock } from "@/app/_live/class-clock";

const playing = { status: "playing", lastRound: false } as const;
const running = (endsAt: number) => ({ ...playing, clock: { ms: 900, endsAt } });
const paused = (leftMs: number) => ({ ...playing, clock: { ms: 900, leftMs } });
const last = { ...playing, clock: null, lastRound: true };

test.each([
  ["is paused", [paused(700), running(500)], running(500)],
  ["has more time", [running(800), running(500)], running(500)],
  ["plays on in the class's pause", [running(100), paused(400), paused(400)], paused(400)],
  ["played on in a pause that is over", [running(100), running(500), running(500)], running(500)],
  ["is in its last round", [last, running(500)], running(500)],
  ["has time left after the bell", [running(800), last, last], last],
])("the class keeps its clock when table 1 %s", (_, tables, { clock, lastRound }) => {
  expect(classClock(tables)).toEqual({ clock, lastRound });
});
