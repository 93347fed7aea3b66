import type { Phrase } from "@/lib/engine/phrase";

/** A line of a table's history is known by when it happened and what it says. */
export interface LineRef {
  at: number;
  text: Phrase;
}

export interface Bookmark extends LineRef {
  secret: boolean;
  note: string;
}

export function isSameLine(a: LineRef, b: LineRef): boolean {
  return a.at === b.at && a.text === b.text;
}
