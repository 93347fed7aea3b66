import { target, you, type Track } from "../card";
import type { Step } from "../types";
import { payOut } from "./stakes";

export function rollDie(step: Step, track: Track, byRoll: readonly number[]): void {
  const roll = step.random.int(1, 6);
  step.emit({ type: "dice-rolled", roll, targetRoll: null });
  payOut(step, [you(track, byRoll[roll - 1] ?? 0)]);
}

export function rollDuel(step: Step, track: Track): void {
  let lead = 0;
  while (lead === 0) {
    const [roll, targetRoll] = [step.random.int(1, 6), step.random.int(1, 6)];
    step.emit({ type: "dice-rolled", roll, targetRoll });
    lead = Math.sign(roll - targetRoll);
  }
  payOut(step, [you(track, lead), target(track, -lead)]);
}
