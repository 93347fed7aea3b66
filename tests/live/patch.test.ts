import fc from "fast-check";
import { expect, it } from "vitest";
import { patchBetween, patched } from "@/lib/patch";

const sent = (value: unknown) => JSON.parse(JSON.stringify({ value })).value;

// With few keys and values, two of these have parts in common.
const { fields } = fc.letrec((tie) => ({
  fields: fc.dictionary(fc.constantFrom("a", "b", "0", "length", "constructor"), tie("value")),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, "", "a", false, null, undefined),
    fc.array(tie("value"), { maxLength: 3 }),
    tie("fields"),
  ),
}));

it("a patch turns a page's copy of any value into the next, and leaves that copy as it was", () => {
  const turns = (before: object, after: object) => {
    const copy = sent(before);
    const patch = sent(patchBetween(before, after));
    expect(JSON.stringify(patch ?? null)).not.toBe("{}");
    expect(sorted(patched(copy, patch))).toBe(sorted(sent(after)));
    expect(sorted(copy)).toBe(sorted(sent(before)));
  };
  fc.assert(fc.property(fields, fields, turns), { seed: 1, numRuns: 500 });
});

it("values that a page could not tell apart have no patch", () => {
  const same = (value: object) => {
    expect(patchBetween(value, sent(value))).toBeUndefined();
    expect(patchBetween(sent(value), value)).toBeUndefined();
  };
  fc.assert(fc.property(fields, same), { seed: 1, numRuns: 500 });
});

it("a patch holds only what changed, and the rest stays the very same", () => {
  const before = { seats: [{ power: 1 }, { power: 2 }], hand: ["a", "b"], play: null };
  const after = { seats: [{ power: 1 }, { power: 3 }], hand: ["a"], play: { card: "b" } };
  const patch = patchBetween(before, after);

  expect(patch).toEqual({ seats: { 1: { power: 3 } }, hand: { length: 1 }, play: [{ card: "b" }] });
  expect(patched(before, patch).seats[0]).toBe(before.seats[0]);
  expect(patched(before, undefined)).toBe(before);
});

/** As text, with keys in order. `toEqual` would take a key named "constructor" for a type. */
function sorted(value: unknown) {
  return JSON.stringify(value, (_, part) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => a.localeCompare(b)))
      : part,
  );
}
