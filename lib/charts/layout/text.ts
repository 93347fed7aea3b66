// Text is fitted by estimate, so that the server and the browser lay a chart out alike.

const GRAPHEMES = new Intl.Segmenter("en");

/** Widths in ems, a little over those of Noto Sans and Inter. The first match counts. */
const WIDTHS: [RegExp, number][] = [
  [/[ ijlIłı.,:;'’|!·]/, 0.28],
  [/[ftr()\-/]/, 0.4],
  [/[mwMWÆæŒœ%@…—жмфшщыюЖМФШЩЫЮ]/, 0.94],
  [/\p{Lu}/u, 0.72],
  [/[\u0900-\u0dff]/, 0.7],
  [/\p{Extended_Pictographic}/u, 1.3],
  [/[\u0000-\u2bff]/, 0.6],
];
const WIDEST = 1.05;
/** How much wider than the estimate bold type can be, in a name of wide letters. */
export const BOLD_WIDTH = 1.12;
const measured = new Map<string, number>();

export function graphemes(text: string): string[] {
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
}

export function textWidth(text: string, size: number): number {
  let ems = 0;
  for (const letter of text.normalize("NFD").replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, "")) {
    const width = measured.get(letter) ?? WIDTHS.find(([set]) => set.test(letter))?.[1] ?? WIDEST;
    measured.set(letter, width);
    ems += width;
  }
  return ems * size;
}

export function widest(texts: readonly string[], size: number): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(text, size)), 0);
}

/** The number after a namesake's name, which is all that tells the two apart. */
const NAMESAKE = / \(\d{1,2}\)$/;

/** The text, cut short with an ellipsis if it is too wide. A namesake keeps their number. */
export function shorten(text: string, size: number, width: number): string {
  if (textWidth(text, size) <= width + 0.01) return text;
  const numbered = `…${NAMESAKE.exec(text)?.[0].trim() ?? ""}`;
  const ending = textWidth(numbered, size) <= width ? numbered : "…";
  let kept = "";
  for (const letter of graphemes(text)) {
    if (textWidth(`${kept}${letter}${ending}`, size) > width) break;
    kept += letter;
  }
  return `${kept.trimEnd()}${ending}`;
}

/** Breaks at spaces. What does not fit in the lines allowed is cut short. */
export function wrap(text: string, size: number, width: number, maxLines: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const last = lines.at(-1);
    const joined = `${last} ${word}`;
    const breaks = lines.length < maxLines && textWidth(joined, size) > width + 0.01;
    if (last === undefined || breaks) lines.push(word);
    else lines[lines.length - 1] = joined;
  }
  return lines.map((line) => shorten(line, size, width));
}

/** Loses nothing: a word that is wider than a line, as Chinese text is, is broken between letters. */
export function wrapWhole(text: string, size: number, width: number): string[] {
  const pieces = text.split(/\s+/).flatMap((word) => {
    if (textWidth(word, size) <= width) return [word];
    const broken = [""];
    for (const letter of graphemes(word)) {
      const longer = `${broken.at(-1)}${letter}`;
      if (textWidth(longer, size) > width) broken.push(letter);
      else broken[broken.length - 1] = longer;
    }
    return broken;
  });
  return wrap(pieces.join(" "), size, width, Infinity);
}
