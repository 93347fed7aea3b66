import type { Seat } from "./seat";

/**
 * A sentence in which `{3}` stands for whoever holds seat 3, and `{3's}` for the possessive. A
 * screen fills in the name, or "you", so verbs must suit both: use the past tense.
 */
export type Phrase = string;

export type Topic = "play" | "trade" | "vote" | "milestone" | "detail";

/** One line of a table's history. The console's feed leaves out `detail`. */
export interface Line {
  text: Phrase;
  topic: Topic;
  /** Easy to miss, and so also shown in passing to the seats that it concerns. */
  alert?: boolean;
}

export type PhrasePart = string | { seat: Seat; possessive: boolean };

const LIST = new Intl.ListFormat("en-GB");

export const who = (seat: Seat): Phrase => `{${seat}}`;
export const whose = (seat: Seat): Phrase => `{${seat}'s}`;
export const listOf = (items: readonly string[]): string => LIST.format(items);
export const whoAll = (seats: readonly Seat[]): Phrase => listOf(seats.map(who));

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function phraseParts(phrase: Phrase): PhrasePart[] {
  return phrase
    .split(/(\{\d+(?:'s)?\})/)
    .map((part, index) =>
      index % 2 === 0 ? part : { seat: parseInt(part.slice(1)), possessive: part.endsWith("'s}") },
    )
    .filter((part) => part !== "");
}

/** The phrase as plain text, for places that cannot show a seat's marker. */
export function spell(phrase: Phrase, nameOf: (seat: Seat) => string): string {
  return phraseParts(phrase)
    .map((part) =>
      typeof part === "string" ? part : nameOf(part.seat) + (part.possessive ? "’s" : ""),
    )
    .join("");
}
