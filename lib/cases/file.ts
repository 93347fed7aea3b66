import iconv from "iconv-lite";
import { detect } from "jschardet";
import { refuse, type Result } from "@/lib/engine/result";
import type { Case } from "./case";
import { MOST_FILE_BYTES } from "./limits";
import { checkCase } from "./schema";

export function readCaseFile(bytes: Buffer): Result<Case> {
  if (bytes.length > MOST_FILE_BYTES) return refuse("A case file can be 1 MB at most.");
  if (bytes.length === 0) return refuse("The file is empty.");
  const { encoding } = detect(bytes, { detectEncodings: ["utf-8", "utf-16", "windows-1252"] });
  if (!encoding) return refuse("The file is not text. Save it as JSON, in UTF-8.");
  try {
    return checkCase(JSON.parse(iconv.decode(bytes, encoding)));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return refuse(`The file is not valid JSON: ${error.message.replace(/\s+/g, " ")}.`);
  }
}
