// A PDF or a PNG carries its own letters, so each one must be found in a font on this computer.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { create, type Font } from "fontkit";

export const FONT_SETTING = "PDF_FONT";

export interface Run {
  face: Font;
  text: string;
}

const WINDOWS_FONTS = ["msyh.ttc", "simsun.ttc", "malgun.ttf", "arial.ttf", "Nirmala.ttf"];

/** Fonts of wide coverage, where each system keeps them. */
const SYSTEM_FONTS = [
  "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
  ...WINDOWS_FONTS.map((file) => join(process.env.WINDIR ?? "C:\\Windows", "Fonts", file)),
  "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
  "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
  "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
  "/usr/share/fonts/truetype/wqy/wqy-zenhei.ttc",
  "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
];

export function fontPaths(): string[] {
  const chosen = process.env[FONT_SETTING];
  return [...(chosen ? [chosen] : []), ...SYSTEM_FONTS];
}

const GRAPHEMES = new Intl.Segmenter("en");

/** Decoding a font's tables takes far longer than a report does, so a thread does it once. */
const opened = new Map<string, Font>();

function open(path: string): Font {
  const known = opened.get(path);
  if (known) return known;
  const file = create(readFileSync(path));
  const font = "fonts" in file ? file.fonts[0] : file;
  if (!font) throw new Error(`${path} holds no font.`);
  opened.set(path, font);
  return font;
}

export function bundledFile(weight: string): string {
  // Asked for at run time, so that the bundler does not take a font for a module.
  const { resolve } = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  return resolve(`@expo-google-fonts/noto-sans/${weight}/NotoSans_${weight}.ttf`);
}

function openIfSound(path: string): Font[] {
  try {
    return existsSync(path) ? [open(path)] : [];
  } catch {
    // The letters that it would have given are then reported as missing.
    return [];
  }
}

export class Fonts {
  /** Whether any letter was in none of the fonts. */
  lacksLetters = false;
  private readonly regular = open(bundledFile("400Regular"));
  private readonly bold = open(bundledFile("700Bold"));
  private others?: Font[];

  constructor(private readonly otherPaths: string[]) {}

  isBundled(text: string): boolean {
    return has(this.regular, text);
  }

  /** Splits the text wherever it needs another font. */
  runs(text: string, bold: boolean): Run[] {
    const own = bold ? this.bold : this.regular;
    if (has(own, text)) return [{ face: own, text }];
    this.others ??= this.otherPaths.flatMap(openIfSound);
    const runs: Run[] = [];
    for (const { segment } of GRAPHEMES.segment(text)) {
      const last = runs.at(-1);
      // A space stays in its run, which keeps the words of a right-to-left name in order.
      const faces = [...(last && segment === " " ? [last.face] : []), own, ...this.others];
      const found = faces.find((face) => has(face, segment));
      this.lacksLetters ||= !found;
      const face = found ?? own;
      if (last?.face === face) last.text += segment;
      else runs.push({ face, text: segment });
    }
    return runs;
  }
}

function has(font: Font, text: string): boolean {
  return [...text].every((letter) => font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0));
}
