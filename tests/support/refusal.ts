import { expect } from "vitest";

export const refusal = (words: RegExp) => ({ ok: false, reason: expect.stringMatching(words) });
