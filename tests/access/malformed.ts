import fc from "fast-check";

/** What has broken parsers and databases before. `$` begins a reference in React's wire format. */
const NASTY: unknown[] = [
  ...[null, true, -1, 0.5, 2 ** 31, 1e21, [], {}, [[]], { length: 1 }, { toString: 1 }],
  ...["", "\0", "a\0b", "\ud800", "__proto__", "constructor", "x".repeat(100_000)],
  ...["$undefined", "$NaN", "$Infinity", "$n1", "$D2020-01-01"],
];

const anything = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...NASTY) },
  // A stray reference is refused by React, before any action runs.
  fc.jsonValue({ maxDepth: 2 }).filter((value) => !JSON.stringify(value).includes('"$')),
);

function placesIn(value: unknown): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...placesIn(inner).map((rest) => [key, ...rest]),
  ]);
}

/** Good arguments with one part replaced, so that they get past all checks but that part's. */
export function spoilt(make: () => unknown[]) {
  return fc.tuple(fc.constantFrom(...placesIn(make())), anything).map(([place, value]) => {
    const args = structuredClone(make());
    const parent = place.slice(0, -1).reduce((outer, key) => outer[key], Object(args));
    parent[place.at(-1)!] = value;
    return args;
  });
}

export const NASTY_IN_ADDRESS = ["", "%00", "%ED%A0%80", "-1", "2147483648", "__proto__"];
