/** This many characters of a name are shown even in the narrowest place. */
const ALWAYS_SHOWN = 3;
/** A name is split between its words, unless the difference lies deeper in one than this. */
const DEEPEST_IN_WORD = 3;

const lettersOf = (name: string): string[] => name.match(/\P{M}\p{M}*/gu) ?? [];

/**
 * Splits a name where it begins to differ from the most similar name. If it does not fit, the first
 * part is the one to shorten. Null when its beginning is already distinct.
 */
export function tellApart(name: string, names: string[]): [shared: string, own: string] | null {
  const letters = lettersOf(name);
  const differsAt = Math.max(
    0,
    ...names.map(lettersOf).map((other) => letters.findIndex((each, at) => each !== other[at])),
  );
  if (differsAt <= ALWAYS_SHOWN) return null;
  const space = letters.lastIndexOf(" ", differsAt);
  const split = space > 0 && differsAt - space <= DEEPEST_IN_WORD ? space : differsAt;
  return [letters.slice(0, split).join(""), letters.slice(split).join("")];
}
