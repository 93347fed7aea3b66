import { readJsonFile } from "@/lib/engine/json-file";
import { refuse, type Result } from "@/lib/engine/result";
import type { Case } from "./case";
import { MOST_FILE_BYTES } from "./limits";
import { checkCase } from "./schema";

export function readCaseFile(bytes: Buffer): Result<Case> {
  if (bytes.length > MOST_FILE_BYTES) return refuse("A case file can be 1 MB at most.");
  const json = readJsonFile(bytes);
  return json.ok ? checkCase(json.value) : json;
}
