// Negotiation cases as stored scenarios.

import type { Case } from "@/lib/cases/case";
import { checkDraft } from "@/lib/cases/draft/check";
import type { Draft } from "@/lib/cases/draft/draft";
import { caseSchema } from "@/lib/cases/schema";
import type { Database } from "@/lib/db/database";
import type { Scenario } from "@/lib/db/generated/client";
import { findRuleset } from "@/lib/games/registry";
import { createScenario, listScenarios, ownScenario, saveScenario, type Save } from "./store";

const CASE_RULESET = "case";

export const BUILT_IN = new Map(
  Object.entries(findRuleset(CASE_RULESET)?.scenarios ?? {}) as [string, Case][],
);

export interface OwnCase {
  id: string;
  revision: string;
  draft: Draft;
  /** Whether some version of it can be launched, even if the draft cannot. */
  wasChecked: boolean;
}

const versionOf = (draft: Draft): Pick<Save, "draft" | "candidate"> => ({
  draft,
  candidate: checkDraft(draft).scenario,
});

export function createCase(db: Database, instructorId: string, draft: Draft): Promise<string> {
  return createScenario(db, { instructorId, game: CASE_RULESET }, versionOf(draft));
}

export function saveCase(
  db: Database,
  instructorId: string,
  id: string,
  save: Pick<OwnCase, "draft" | "revision"> & { after: string },
): Promise<boolean> {
  const owned = { instructorId, game: CASE_RULESET };
  return saveScenario(db, owned, id, { ...save, ...versionOf(save.draft) });
}

const asCase = ({ id, revision, draft, checked }: Scenario): OwnCase => ({
  id,
  revision,
  draft: draft as Draft,
  wasChecked: checked !== null,
});

export async function listCases(db: Database, instructorId: string): Promise<OwnCase[]> {
  const all = await listScenarios(db, instructorId);
  return all.filter(({ game }) => game === CASE_RULESET).map(asCase);
}

export async function ownCase(
  db: Database,
  instructorId: string,
  id: string,
): Promise<OwnCase | null> {
  const row = await ownScenario(db, instructorId, id);
  return row?.game === CASE_RULESET ? asCase(row) : null;
}

/** A built-in case, or the last complete version of their own, with its fields in the file's order. */
export async function playableCase(
  db: Database,
  instructorId: string,
  id: string,
): Promise<Case | null> {
  const found = BUILT_IN.get(id) ?? (await ownScenario(db, instructorId, id))?.checked;
  return caseSchema.safeParse(found).data ?? null;
}
