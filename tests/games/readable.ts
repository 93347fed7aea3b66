import assert from "node:assert/strict";
import { phraseToText } from "@/lib/engine/phrase";

export function assertReadable(phrase: string, { seatCount }: { seatCount: number }): void {
  const text = phraseToText(phrase, (seat) =>
    seat >= 1 && seat <= seatCount ? "Sam" : "undefined",
  );
  assert.match(text, /\w/);
  assert.doesNotMatch(text, /undefined|null|NaN|\[object|[{}]| {2}| [.,]|^ | $/);
}
