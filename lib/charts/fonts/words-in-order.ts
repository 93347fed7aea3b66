// fontkit shapes one script in one direction, so a line is cut into pieces of which that is true.

import bidiFactory from "bidi-js";

const bidi = bidiFactory();
const GRAPHEMES = new Intl.Segmenter("en");
const DIRECTION_MARK = /\p{Bidi_Control}/u;
const EUROPEAN = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}\p{sc=Inherited}]*$/u;

/** Whether it is all in scripts that run from left to right, a letter after a letter. */
export const isEuropean = (text: string): boolean =>
  EUROPEAN.test(text) && !DIRECTION_MARK.test(text);

/** From left to right: each word of another script whole, and all else a letter at a time. */
export function wordsInOrder(line: string): string[] {
  const embedding = bidi.getEmbeddingLevels(line, "ltr");
  const starts = new Map<number, string>();
  let word: number | null = null;
  for (const { segment, index } of GRAPHEMES.segment(line)) {
    const level = embedding.levels[index] ?? 0;
    const joins = /^\p{L}/u.test(segment) && !isEuropean(segment);
    if (joins && word !== null && embedding.levels[word] === level) {
      starts.set(word, `${starts.get(word)}${segment}`);
      continue;
    }
    word = joins ? index : null;
    const mirrored = level % 2 === 1 ? bidi.getMirroredCharacter(segment) : null;
    if (!DIRECTION_MARK.test(segment)) starts.set(index, mirrored ?? segment);
  }
  return bidi.getReorderedIndices(line, embedding).flatMap((index) => starts.get(index) ?? []);
}
