// Tells a shortcut from prose that was meant for a text box, by the keys before and after it.

import { isCharacter } from "@/app/_ui/hooks/key-name";

/** A letter that makes a move waits this long, in case it is the start of a word. */
export const LETTER_WAIT_MS = 600;
/** After a character that is no shortcut, the next one may be this slow and still belong with it. */
const STRAY_MS = 1500;
/** A writer may stop to think for this long, and still be writing. */
const THOUGHT_MS = 5000;

export interface Stroke {
  /** What it types, as `KeyboardEvent.key` gives it. */
  key: string;
  at: number;
  /** What it would do as a shortcut. A pick can be taken back. */
  does: "nothing" | "pick" | "move";
}

/** `wait` is a shortcut unless prose follows in time, and `again` repeats one that is waiting. */
type Reading = "shortcut" | "wait" | "again" | "prose";

const isLetter = (key: string): boolean => /^\p{L}$/u.test(key);
const waits = ({ key, does }: Stroke): boolean => does === "move" && isLetter(key);

/** Deliberate keys do come in quick runs: a digit for a card, a letter for a seat, then Enter. */
function continuesWord(last: Stroke, next: Stroke): boolean {
  const gap = next.at - last.at;
  if (last.does === "nothing") return gap < STRAY_MS;
  if (gap >= LETTER_WAIT_MS) return false;
  if (waits(last)) return true;
  if (next.key === "Enter") return false;
  return next.does !== "pick" || !isCharacter(next.key) || isLetter(last.key);
}

export class Typing {
  /** The last key, if it was a character. */
  private last: Stroke | null = null;
  private writingUntil = -Infinity;

  /** A click, Tab or Esc shows that the writer has turned to something else. */
  stop(): void {
    this.last = null;
    this.writingUntil = -Infinity;
  }

  /** A text box may vanish in mid-sentence, and the rest of the sentence is still prose. */
  wroteInBox(at: number): void {
    this.writingUntil = at + THOUGHT_MS;
  }

  read(stroke: Stroke): Reading {
    const { key, at } = stroke;
    if (!isCharacter(key) && !["Enter", " ", "Backspace"].includes(key)) return "shortcut";
    const { last } = this;
    if (last && waits(last) && last.key === key && at - last.at < LETTER_WAIT_MS) return "again";
    if (at < this.writingUntil || (last && continuesWord(last, stroke))) {
      this.last = null;
      this.writingUntil = at + THOUGHT_MS;
      return "prose";
    }
    this.last = isCharacter(key) ? stroke : null;
    return waits(stroke) ? "wait" : "shortcut";
  }
}
