import type { Seat } from "./seat";

/**
 * A sentence in which `{3}` stands for whoever holds seat 3, and `{3's}` for the possessive. A
 * screen fills in the name, or "you", so verbs must suit both: use the past tense. `{#label}`
 * stands for text that someone typed, which is kept apart from the log. `{3:Ana}` is Ana, in seat 3.
 */
export type Phrase = string;

export type Topic =
  "play" | "trade" | "promise" | "vote" | "coalition" | "milestone" | "control" | "detail";

/** One line of a table's history. The console's feed leaves out `detail`. */
export interface Line {
  text: Phrase;
  topic: Topic;
  /** Easy to miss, and so also shown in passing to the seats that it concerns. */
  alert?: boolean;
  /** What a bot said, which `text` quotes. Only its two sides are told of an `aside`. */
  said?: { by: Seat; to: Seat; words: Phrase; aside: boolean };
}

export type PhrasePart =
  string | { seat: Seat; possessive: boolean; name?: string } | { label: string };

const LIST = new Intl.ListFormat("en-GB");

export const who = (seat: Seat): Phrase => `{${seat}}`;
export const whose = (seat: Seat): Phrase => `{${seat}'s}`;
export const quoted = (label: string): Phrase => `“{#${label}}”`;
/** Typed text as a phrase. A word joiner, which does not show, keeps "{3}" from naming a seat. */
export const literal = (text: string): Phrase => text.replaceAll("{", "{\u2060");
export const listOf = (items: readonly string[]): string => LIST.format(items);
export const whoAll = (seats: readonly Seat[]): Phrase => listOf(seats.map(who));

const ORDER = new Intl.Collator("en", { numeric: true });

/** The order of names, the same on every computer. "Team 2" comes before "Team 10". */
export const alphabetical = (a: string, b: string): number => ORDER.compare(a, b);

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function phraseParts(phrase: Phrase): PhrasePart[] {
  return phrase
    .split(/\{(\d+(?:'s)?(?::[^{}]*)?|#[\w-]+)\}/)
    .map((part, index): PhrasePart => {
      if (index % 2 === 0) return part;
      if (part.startsWith("#")) return { label: part.slice(1) };
      const [seat = "", name] = part.split(":");
      const named = name !== undefined && { name: decodeURIComponent(name) };
      return { seat: parseInt(seat), possessive: seat.endsWith("'s"), ...named };
    })
    .filter((part) => part !== "");
}

/** Fixes who is meant by each seat for which there is a name. The seat keeps its colour and marker. */
export function withNames(phrase: Phrase, nameOf: (seat: Seat) => string | undefined): Phrase {
  return phrase.replace(/\{(\d+(?:'s)?)\}/g, (plain, seat: string) => {
    const name = nameOf(parseInt(seat));
    return name === undefined ? plain : `{${seat}:${encodeURIComponent(name)}}`;
  });
}

export function seatsIn(phrase: Phrase): Seat[] {
  return phraseParts(phrase).flatMap((part) =>
    typeof part !== "string" && "seat" in part ? [part.seat] : [],
  );
}

export function textIdsIn(phrase: Phrase): string[] {
  return phraseParts(phrase).flatMap((part) =>
    typeof part !== "string" && "label" in part ? [part.label] : [],
  );
}

/** What stands for typed text that is left out, or whose writer has been erased. */
export const NO_TEXT = "…";

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a name in Arabic or Hebrew from turning round the numbers and names beside it. */
export const isolated = (name: string): string =>
  RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;

/** The phrase as plain text, for places that cannot show a seat's marker. */
export function phraseToText(phrase: Phrase, nameOf: (seat: Seat) => string): string {
  return phraseParts(phrase)
    .map((part) => {
      if (typeof part === "string") return part;
      return "label" in part
        ? NO_TEXT
        : isolated(part.name ?? nameOf(part.seat)) + (part.possessive ? "’s" : "");
    })
    .join("");
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
