// An instructor's own cases and decks, as their editors see them.

import type { Database } from "@/lib/db/database";
import type { Scenario } from "@/lib/db/generated/client";
import type { AnyDraft, Authoring } from "@/lib/engine/optional/authoring";
import { findRuleset, findScenario } from "@/lib/games/registry";
import { createScenario, listScenarios, ownScenario, saveScenario, type Version } from "./store";

export interface Own<Draft extends AnyDraft = AnyDraft> {
  id: string;
  /** Its ruleset's id. */
  game: string;
  revision: string;
  draft: Draft;
  /** Whether some version of it can be launched, even if the draft cannot. */
  wasChecked: boolean;
}

export function authoringOf(game: string): Authoring {
  const authoring = findRuleset(game)?.authoring;
  if (!authoring) throw new Error(`The game ${game} has no editor.`);
  return authoring;
}

const versionOf = (game: string, draft: AnyDraft): Version => ({
  draft,
  candidate: authoringOf(game).scenarioOf(draft),
});

export function createOwn(
  db: Database,
  instructorId: string,
  game: string,
  draft: AnyDraft,
): Promise<string> {
  return createScenario(db, { instructorId, game }, versionOf(game, draft));
}

/** False if it was changed or deleted since the revision `after`. */
export function saveOwn(
  db: Database,
  instructorId: string,
  { id, game }: Pick<Own, "id" | "game">,
  save: Pick<Own, "draft" | "revision"> & { after: string },
): Promise<boolean> {
  return saveScenario(db, { instructorId, game }, id, { ...save, ...versionOf(game, save.draft) });
}

const asOwn = ({ id, game, revision, draft, checked }: Scenario): Own => ({
  id,
  game,
  revision,
  draft: draft as object as AnyDraft,
  wasChecked: checked !== null,
});

export async function listOwn(db: Database, instructorId: string): Promise<Own[]> {
  return (await listScenarios(db, instructorId)).map(asOwn);
}

export async function findOwn(db: Database, instructorId: string, id: string): Promise<Own | null> {
  const row = await ownScenario(db, instructorId, id);
  return row && asOwn(row);
}

/**
 * A built-in scenario that can be copied, or the last complete version of their own, with its fields
 * in the file's order.
 */
export async function findComplete(
  db: Database,
  instructorId: string,
  id: string,
): Promise<{ game: string; scenario: unknown } | null> {
  const [builtIn, own] = [findScenario(id), await ownScenario(db, instructorId, id)];
  const ruleset = findRuleset(builtIn?.game.about.id ?? own?.game);
  const scenario = ruleset?.schema.safeParse(builtIn?.scenario ?? own?.checked).data;
  return ruleset?.authoring && scenario ? { game: ruleset.id, scenario } : null;
}
