// A PDF or a PNG carries its own letters, so each one must be found in a font on this computer.

import { setImmediate as breathe } from "node:timers/promises";
import { sumBy } from "es-toolkit";
import type { Font } from "fontkit";
import { BOLD_WIDTH, graphemes, textWidth } from "../layout/text";
import { bundledFile, hasLetters, openFont } from "./font-files";
import { isEuropean, wordsInOrder } from "./words-in-order";

export interface Run {
  face: Font;
  text: string;
}

export class Fonts {
  /** Whether any letter was in none of the fonts. */
  lacksLetters = false;
  private readonly regular = bundledFile("400Regular");
  private readonly bold = bundledFile("700Bold");
  private readonly emoji = bundledFile("400Regular", "Emoji");

  /** `otherPaths` are searched, in order, for letters that the bundled fonts lack. */
  constructor(private readonly otherPaths: string[]) {}

  /** Whether the line can be set as it stands, in the bundled font. */
  isPlain(text: string): boolean {
    const font = openFont(this.regular);
    return (
      isEuropean(text) &&
      [...text].every((letter) => font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0))
    );
  }

  /** Searches ahead, a file at a time, so that the app's own thread goes on serving tables. */
  async prepare(text: string): Promise<void> {
    for (const word of new Set(wordsInOrder(text))) {
      for (const path of this.candidates(word, false)) {
        if (hasLetters(path, word)) break;
        await breathe();
      }
    }
  }

  /** Lines are laid out by an estimate, so one in another script shrinks if it would outgrow that. */
  sizeFor(line: string, bold: boolean, size: number): number {
    if (this.isPlain(line)) return size;
    const runs = this.runs(line, bold);
    const ems = sumBy(runs, ({ face, text }) => face.layout(text).advanceWidth / face.unitsPerEm);
    const room = textWidth(line, bold ? BOLD_WIDTH : 1);
    return ems > room ? (size * room) / ems : size;
  }

  /** The line from left to right, split wherever it needs another font or another script's rules. */
  runs(line: string, bold: boolean): Run[] {
    const text = line.replace(/\p{Cc}/gu, " ");
    if (this.isPlain(text)) return [{ face: openFont(bold ? this.bold : this.regular), text }];
    const runs: Run[] = [];
    for (const run of wordsInOrder(text).flatMap((word) => this.runsOfWord(word, bold))) {
      const last = runs.at(-1);
      if (last?.face === run.face && isEuropean(last.text + run.text)) last.text += run.text;
      else runs.push(run);
    }
    return runs;
  }

  /** A word's letters join only within one font, so one that has them all is preferred. */
  private runsOfWord(text: string, bold: boolean): Run[] {
    const found = this.candidates(text, bold).find((path) => hasLetters(path, text));
    if (found) return [{ face: openFont(found), text }];
    const letters = graphemes(text);
    if (letters.length > 1) return letters.flatMap((letter) => this.runsOfWord(letter, bold));
    this.lacksLetters = true;
    return [{ face: openFont(this.regular), text }];
  }

  private candidates(text: string, bold: boolean): string[] {
    // Systems keep emoji as bitmaps, which cannot be drawn here.
    const emoji = /\p{Emoji_Presentation}|\p{Extended_Pictographic}/u.test(text)
      ? [this.emoji]
      : [];
    return [bold ? this.bold : this.regular, ...emoji, ...this.otherPaths];
  }
}
