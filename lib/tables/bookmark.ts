import type { Phrase } from "@/lib/engine/phrase";

/** How a browser points at a line of a table's history: by when it happened and what it says now. */
export interface LineRef {
  at: number;
  text: Phrase;
}

export interface KeyedLine extends LineRef {
  /**
   * Its entry and its event in that entry, such as "12.3". No browser is sent it, since gaps between
   * keys would tell of secret events.
   */
  key: string;
  /** Whether it was hidden from some of the table. */
  secret: boolean;
  /** How many of the game's events had happened by then, where that is known. */
  gameEvents?: number;
}

export interface Bookmark extends KeyedLine {
  note: string;
}

export function isSameLine(a: LineRef, b: LineRef): boolean {
  return a.at === b.at && a.text === b.text;
}
