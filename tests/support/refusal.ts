import { expect } from "vitest";

/** Matches a refusal whose reason has these words. */
export const refusal = (words: string | RegExp) => ({
  ok: false,
  reason: typeof words === "string" ? expect.stringContaining(words) : expect.stringMatching(words),
});
