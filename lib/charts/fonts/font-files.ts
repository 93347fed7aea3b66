// The fonts that a PDF or a PNG can take letters from: the bundled ones, and this computer's.

import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { memoize } from "es-toolkit";
import { create, type Font } from "fontkit";
import getSystemFonts from "get-system-fonts";

export const FONT_SETTING = "PDF_FONT";

export function bundledFile(weight: string, family: "Sans" | "Emoji" = "Sans"): string {
  // Asked for at run time, so that the bundler does not take a font for a module.
  const { resolve } = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  const name = `noto-${family.toLowerCase()}`;
  return resolve(`@expo-google-fonts/${name}/${weight}/Noto${family}_${weight}.ttf`);
}

/** Plain sans-serif faces come first, since they suit the bundled one. */
function rank(path: string): number {
  const name = basename(path);
  const styled = /bold|black|light|thin|italic|oblique|condensed|mono/i.test(name);
  return Number(styled) * 2 + Number(!/sans|arial/i.test(name));
}

let installed: Promise<string[]> | undefined;

/** In the order in which they are searched. */
export async function fontPaths(): Promise<string[]> {
  installed ??= getSystemFonts().then((paths) =>
    paths
      // On a Mac, this one claims every letter and draws a box for each.
      .filter((path) => !basename(path).startsWith("LastResort"))
      .sort()
      .sort((a, b) => rank(a) - rank(b)),
  );
  const chosen = process.env[FONT_SETTING];
  return [...(chosen ? [chosen] : []), ...(await installed)];
}

function read(path: string): Font {
  const file = create(readFileSync(path));
  const font = "fonts" in file ? file.fonts[0] : file;
  if (!font) throw new Error(`${path} holds no font.`);
  return font;
}

/** Decoding a font's tables takes far longer than a report does, so a thread does it once. */
export const openFont = memoize(read);

/** A computer's fonts can fill a gigabyte, so only this is kept of one that is merely searched. */
const codePoints = memoize((path: string) => Uint32Array.from(codePointsIn(path)));

function codePointsIn(path: string): number[] {
  try {
    const font = read(path);
    // A font of bitmaps has no glyph that can be drawn.
    if (!font.getGlyph(0)) return [];
    return font.characterSet.filter((point) => font.hasGlyphForCodePoint(point));
  } catch {
    // The letters that a damaged file would have given are then reported as missing.
    return [];
  }
}

export function hasLetters(path: string, text: string): boolean {
  const known = codePoints(path);
  // Joiners and selectors only steer the shaping, and many fonts list none.
  const letters = [...text.replace(/\p{Default_Ignorable_Code_Point}/gu, "")];
  return letters.every((letter) => known.includes(letter.codePointAt(0) ?? 0));
}
