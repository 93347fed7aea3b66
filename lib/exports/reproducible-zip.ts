import { strFromU8, strToU8, zipSync } from "fflate";

const PROPERTIES = "docProps/core.xml";
const DATES = /<dcterms:(created|modified)\b.*?<\/dcterms:\1>/gs;

/** An Office file's parts as an archive with no clock time in it, so that its bytes repeat. */
export function reproducibleZip(parts: Record<string, Uint8Array>): Uint8Array {
  const files = Object.entries(parts)
    .filter(([name]) => !name.endsWith("/"))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, bytes]) => [
      name,
      name === PROPERTIES ? strToU8(strFromU8(bytes).replace(DATES, "")) : bytes,
    ]);
  // An archive holds local time, so this date is written alike in every time zone.
  return zipSync(Object.fromEntries(files), { mtime: new Date(2000, 0, 1, 12) });
}
