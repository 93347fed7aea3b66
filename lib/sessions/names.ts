import { LONGEST_NAME } from "./limits";

/** These draw nothing, though Unicode counts them as letters or symbols: Braille's blank, for one. */
const BLANKS = /[\u115f\u1160\u2800\u3164\uffa0\ufffc\u{13441}\u{13442}\u{16fe4}\u{1d159}]/gu;

/** One line of visible text. Direction overrides go too, since they would turn what follows. */
export function oneLine(text: string): string {
  return text
    .normalize("NFC")
    .replace(BLANKS, " ")
    .replace(/[\s\p{Cc}\p{Cs}\p{Bidi_Control}]+/gu, " ")
    .trim();
}

/** Typed text as a database can hold it. Line breaks and tabs are kept. */
export const storable = (text: string): string =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]|\p{Cs}/gu, "")
    .trim();

/** Names with one key would be taken for each other: "Alex", "alex " and "Álex". */
export function nameKey(name: string): string {
  return name
    .normalize("NFKD")
    .replace(BLANKS, "")
    .replace(/[\u0300-\u036f]|\s|\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[‘’ʼ]/g, "'")
    .toLowerCase();
}

/** False for text that is only blanks, controls and marks with no letter to sit on. */
export const isVisible = (text: string): boolean => /[^\p{M}\p{C}]/u.test(nameKey(text));

/** The name itself if it is free, else "Alex (2)", "Alex (3)" and so on. */
export function distinctName(name: string, takenKeys: ReadonlySet<string>): string {
  let distinct = name;
  for (let count = 2; takenKeys.has(nameKey(distinct)); count++) distinct = `${name} (${count})`;
  return distinct;
}

/** The name as it was before `distinctName` numbered it. */
export const unnumbered = (name: string): string => name.replace(/ \(\d+\)$/, "");

/** A listed name, cut to what a table can show. */
export function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/** Whether a name holds every word that is sought, in any order, case or accents. */
export function nameMatches(name: string, sought: string): boolean {
  const key = nameKey(name);
  return sought.split(/[\s,]+/).every((word) => key.includes(nameKey(word)));
}

/** The words of a name, as keys. A hyphen parts two words, and an apostrophe does not. */
export function wordsOf(name: string): string[] {
  return name
    .split(/[\s,.()·・\p{Pd}]+/u)
    .map((word) => nameKey(word).replaceAll("'", ""))
    .filter(Boolean);
}

/** It also takes "l" for "ł" and "o" for "ø", which are no accents to Unicode. */
const BY_LETTER = new Intl.Collator("en", { sensitivity: "base" });

export const sameLetters = (a: string, b: string): boolean => BY_LETTER.compare(a, b) === 0;

/** Whether each typed word begins a word of the name, in any order. It may run on into the next. */
export function nameBegins(name: string, typed: string): boolean {
  const tails = wordsOf(name).map((_, index, words) => words.slice(index).join(""));
  const sought = wordsOf(typed);
  return (
    sought.length > 0 &&
    sought.every((word) => tails.some((tail) => sameLetters(tail.slice(0, word.length), word)))
  );
}
