// What a heading means, with whatever words stand round it.

import { WORDS } from "./words";

type Sense = keyof typeof WORDS;

const PLAIN = ["email", "login", "secondLast", "particle", "joined", "standing"] as const;
export const NAME_KINDS = ["name", "first", "last", "preferred", "preferredFirst"] as const;
export type Kind = (typeof PLAIN | typeof NAME_KINDS)[number] | "preferredLast" | "group";

export interface Heading {
  kind: Kind;
  /** Whether every word of it is known. Other headings count only where there is no better. */
  sure: boolean;
}

const LONGEST_PHRASE = 10;
const TOKEN =
  /[\p{sc=Han}\p{scx=Hira}\p{scx=Kana}]|\d+|(?:(?![\p{sc=Han}\p{scx=Kana}\p{sc=Hira}])\p{L})+/gu;
/** Inside a longer heading these say too little: "Last access", or the 名 of any kind of name. */
const WEAK = new Set(["first", "last", "名", "姓", "type", "state", "role"]);

/** Chinese and Japanese have no spaces, so each of their characters is a token. */
function tokensOf(text: string): string[] {
  const spaced = text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  return spaced.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().match(TOKEN) ?? [];
}

const SENSES = new Map<string, Sense[]>();
for (const [sense, words] of Object.entries(WORDS)) {
  for (const key of words.split(",").map((word) => tokensOf(word).join("")))
    SENSES.set(key, [...(SENSES.get(key) ?? []), sense as Sense]);
}

interface Word {
  key: string;
  senses: Sense[];
}

/** The longest known phrase wins, so "user name" is a login and holds no name. */
function wordsOf(text: string): Word[] {
  const tokens = tokensOf(text);
  const words: Word[] = [];
  while (tokens.length > 0) {
    let length = Math.min(LONGEST_PHRASE, tokens.length);
    while (length > 1 && !SENSES.has(tokens.slice(0, length).join(""))) length--;
    const key = tokens.splice(0, length).join("");
    words.push({ key, senses: SENSES.get(key) ?? [] });
  }
  return words;
}

const means = (word: Word, ...wanted: Sense[]): boolean =>
  word.senses.some((sense) => wanted.includes(sense));
const isMark = ({ key }: Word): boolean => /^(\d+|[a-z]|[ivx]+|[一二三四五六七八九十])$/.test(key);

export function mentions(text: string, ...senses: Sense[]): boolean {
  return wordsOf(text).some((word) => means(word, ...senses));
}

/** Whether the text is that word, with nothing of weight beside it. */
export function says(text: string, sense: Sense, ...beside: Sense[]): boolean {
  const words = wordsOf(text);
  // A caption may be numbered, as in "2. Teachers".
  const mayCount = (at: number): boolean =>
    beside.includes("number") || (at === 0 && beside.length > 0);
  return (
    words.some((word) => means(word, sense)) &&
    words.every((word, at) => means(word, sense, ...beside) || (isMark(word) && mayCount(at)))
  );
}

const PARTS: Sense[] = [...PLAIN, "name", "first", "last", "preferred", "group"];

export function headingOf(cell: string): Heading | undefined {
  const all = wordsOf(cell);
  const hasGroup = all.some((word) => means(word, "group"));
  const sure = all.every(
    (word) =>
      means(word, ...PARTS, "student", "member", "filler") || (hasGroup && means(word, "number")),
  );
  if (!sure && all.some((word) => means(word, "other", "staff", "group"))) return undefined;
  const words = sure ? all : all.filter(({ key }) => !WEAK.has(key));
  const has = (sense: Sense): boolean => words.some((word) => means(word, sense));

  const kind = kindOf(has) ?? (sure && (has("student") || has("member")) ? "name" : undefined);
  return kind && { kind, sure };
}

function kindOf(has: (sense: Sense) => boolean): Kind | undefined {
  const plain = PLAIN.find(has);
  if (plain) return plain;
  if (has("group")) return has("member") ? "name" : "group";
  const [part, another] = (["first", "last", "name"] as const).filter(has);
  const whole = another ? "name" : part;
  if (!has("preferred")) return whole;
  return whole === "first" ? "preferredFirst" : whole === "last" ? "preferredLast" : "preferred";
}

export const isNameKind = (kind: Kind | undefined): boolean =>
  NAME_KINDS.some((each) => each === kind);

/** "Team A", "Red Team", "Table 3" and "第1组" are. A bare "Team" heads a column instead. */
export function isTeamLabel(cell: string): boolean {
  const words = wordsOf(cell);
  const [first, second] = words;
  if (!first || !second || words.length > 6 || cell.includes("@")) return false;
  if (means(first, "table")) return isMark(second);
  const isAtAnEnd = means(first, "group") || means(words.at(-1) ?? first, "group");
  return isAtAnEnd && (words.some(isMark) || !headingOf(cell)?.sure);
}
