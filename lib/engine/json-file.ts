import iconv from "iconv-lite";
import { detect } from "jschardet";
import { accept, refuse, type Result } from "./result";

/** In whichever encoding a text editor has saved it. */
export function readJsonFile(bytes: Buffer): Result<unknown> {
  if (bytes.length === 0) return refuse("The file is empty.");
  const { encoding } = detect(bytes, { detectEncodings: ["utf-8", "utf-16", "windows-1252"] });
  if (!encoding) return refuse("The file is not text. Save it as JSON, in UTF-8.");
  try {
    return accept(JSON.parse(iconv.decode(bytes, encoding)));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return refuse(`The file is not valid JSON: ${error.message.replace(/\s+/g, " ")}.`);
  }
}
