import { nameKey, oneLine } from "../names";
import { LONGEST_CELL } from "./limits";

const ADDRESS = /[^\s<>()[\]",;:#@]+@[^\s<>()[\]",;:@]+\.[\p{L}\p{N}-]+/u;
const SUFFIX = /^(jr|sr|ii|iii|iv|phd|ph\.d|md|mba|esq)\.?$/i;
const BULLET = /^(\d+[.)]|[-*•–])\s+/;

export function tidy(cell: string): string {
  const text = oneLine(cell.replace(/[\u00ad\u200b\ufeff]/g, "").slice(0, 4 * LONGEST_CELL));
  return nameKey(text) === "" ? "" : oneLine(text.slice(0, LONGEST_CELL));
}

/** A login with no `@` is no address. */
export function addressIn(cell: string): string | null {
  return cell.includes("@") ? (ADDRESS.exec(cell)?.[0].toLowerCase() ?? null) : null;
}

export function couldBeName(cell: string): boolean {
  return /\p{L}/u.test(cell) && !cell.includes("@");
}

export const isBulleted = (cell: string): boolean => BULLET.test(cell);

/** "Last, First" is turned round. The comma of "Sam Sample, Jr." is not that kind. */
export function nameIn(cell: string): string {
  const text = cell.replace(BULLET, "").replace(/\s*<[^<>]*@[^<>]*>/, "");
  const parts = text
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);
  const [last = "", ...given] = parts.filter((part) => !SUFFIX.test(part));
  if (given.length === 0) return parts.join(", ");
  return [...given, last, ...parts.filter((part) => SUFFIX.test(part))].join(" ");
}
