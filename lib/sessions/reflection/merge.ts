// Joins two versions of a text that were typed on different devices. A browser imports this.

/**
 * Paragraph by paragraph. One that only one side changed takes that change. Where both changed it,
 * both versions are kept, since a repeat is easily deleted and a loss cannot be undone.
 */
export function merge(base: string, mine: string, theirs: string): string {
  if (mine === base) return theirs;
  if (theirs === base || theirs === mine) return mine;
  const old = new Set(base.split("\n"));
  const [own, other] = [mine.split("\n"), theirs.split("\n")];
  // Someone who went on with a paragraph has all that its shorter version had.
  const isNew = (line: string, rest: string[]): boolean =>
    line.trim() === "" ||
    (!old.has(line) && !rest.some((each) => !old.has(each) && each.startsWith(line)));

  const merged: string[] = [];
  let next = 0;
  const takeOthersUpTo = (end: number): void => {
    const taken = other.slice(next, end).filter((line) => isNew(line, own));
    const first = taken.findIndex((line) => line.trim() !== "");
    // A gap that both have is not doubled.
    if (first >= 0) merged.push(...taken.slice(merged.at(-1)?.trim() ? 0 : first));
    next = end + 1;
  };
  for (const line of own) {
    const shared = line.trim() === "" ? -1 : other.indexOf(line, next);
    if (shared >= 0) takeOthersUpTo(shared);
    if (other.includes(line) || isNew(line, other)) merged.push(line);
  }
  takeOthersUpTo(other.length);
  return merged.join("\n");
}
