import iconv from "iconv-lite";
import { detect } from "jschardet";
import { refuse, type Result } from "@/lib/engine/result";
import type { Case } from "./case";
import { MOST_FILE_BYTES } from "./limits";
import { checkCase } from "./schema";

/** Unknown fields are passed over, but losing one of these two would change which deals pass. */
const MISSPELLINGS = [
  ["needed", /^ne+d+(e+d*|s)?$/i],
  ["veto", /^vet+o+(e?s)?$/i],
] as const;

export function readCaseFile(bytes: Buffer): Result<Case> {
  if (bytes.length > MOST_FILE_BYTES) return refuse("A case file can be 1 MB at most.");
  if (bytes.length === 0) return refuse("The file is empty.");
  const { encoding } = detect(bytes, { detectEncodings: ["utf-8", "utf-16", "windows-1252"] });
  if (!encoding) return refuse("The file is not text. Save it as JSON, in UTF-8.");
  try {
    let misspelt: Result<Case> | undefined;
    const value: unknown = JSON.parse(iconv.decode(bytes, encoding), (key, each: unknown) => {
      const meant = MISSPELLINGS.find(([field, pattern]) => key !== field && pattern.test(key));
      if (meant && !Array.isArray(each))
        misspelt ??= refuse(`"${key}" is not a field. Did you mean "${meant[0]}"?`);
      return each;
    });
    return misspelt ?? checkCase(value);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return refuse(`The file is not valid JSON: ${error.message.replace(/\s+/g, " ")}.`);
  }
}
