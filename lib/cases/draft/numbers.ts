// Numbers as people type them and spreadsheets show them, with either sign for the decimals.

import { accept, refuse, type Result } from "@/lib/engine/result";

export const DECIMAL_MARKS = [".", ","] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** Digits are grouped in threes, or in twos before the last three, as in India. */
function shapeOf(mark: DecimalMark): RegExp {
  const gap = `[${mark === "." ? "," : "."} '’]`;
  const grouped = String.raw`[1-9]\d{0,2}(?:(?:${gap}\d{3})+|(?:${gap}\d\d)+${gap}\d{3})`;
  return new RegExp(String.raw`^([-+]?) ?(${grouped}|\d*)(?:[${mark}](\d*))?(e[-+]?\d+)?$`, "i");
}

const SHAPES = { ".": shapeOf("."), ",": shapeOf(",") };

export function numberWith(mark: DecimalMark, typed: string): number | null {
  const plain = typed
    .normalize("NFKC")
    .replace(/[\p{Sc}\p{Cf}]/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .trim()
    .replace(/^\((.+)\)$|^(.+)-$/, "-$1$2");
  const [, sign, whole = "", fraction = "", power = ""] = SHAPES[mark].exec(plain) ?? [];
  if (!whole && !fraction) return null;
  const value = Number(`${sign}0${whole.replace(/\D/g, "")}.${fraction}0${power}`);
  return Number.isFinite(value) ? value || 0 : null;
}

/** Each number that the text could be. */
export const readingsOf = (typed: string): number[] => [
  ...new Set(DECIMAL_MARKS.flatMap((mark) => numberWith(mark, typed) ?? [])),
];

/** It reads back as the same number: 1.234 gains a zero, so as not to look like a thousand. */
export function writeNumber(value: number): string {
  const text = String(value);
  return readingsOf(text).length > 1 ? `${text}0` : text;
}

export function readNumber(typed: string): Result<number> {
  const [value, other] = readingsOf(typed).sort((a, b) => Math.abs(b) - Math.abs(a));
  if (value === undefined) return refuse(typed.trim() ? "This is not a number." : "Fill this in.");
  if (other === undefined) return accept(value);
  return refuse(`This could be two numbers. Write ${value} or ${writeNumber(other)}.`);
}
