// A scenario's file says what kind it is, so one button imports them all.

import type { AnyDraft } from "@/lib/engine/optional/authoring";
import { readJsonFile } from "@/lib/engine/json-file";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { RULESETS } from "@/lib/games/registry";

export function readScenarioFile(bytes: Buffer): Result<{ game: string; draft: AnyDraft }> {
  const json = readJsonFile(bytes);
  if (!json.ok) return json;
  const kind = (json.value as { cornerOffice?: unknown } | null)?.cornerOffice;
  const { id, authoring } = RULESETS.find((each) => kind && each.authoring?.noun === kind) ?? {};
  if (!id || !authoring)
    return refuse('This is not a case or a deck: cornerOffice must be "case" or "deck".');
  const read = authoring.fromFile(json.value);
  return read.ok ? accept({ game: id, draft: authoring.draftOf(read.value) }) : read;
}
