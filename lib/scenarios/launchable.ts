// What a session can launch or practise: the built-in scenarios, and then its instructor's own.

import type { Database } from "@/lib/db/database";
import type { Scenario } from "@/lib/db/generated/client";
import { findRuleset, findScenario, SCENARIOS, type Launchable } from "@/lib/games/registry";
import { listScenarios, ownScenario } from "./store";

function built({ id, game, checked }: Scenario): Launchable[] {
  const ruleset = findRuleset(game);
  return ruleset && checked ? [{ id, scenario: checked, game: ruleset.build(checked) }] : [];
}

export async function launchablesOf(db: Database, instructorId: string): Promise<Launchable[]> {
  return [...SCENARIOS, ...(await listScenarios(db, instructorId)).flatMap(built)];
}

export async function findLaunchable(
  db: Database,
  instructorId: string,
  id: string,
): Promise<Launchable | undefined> {
  const own = await ownScenario(db, instructorId, id);
  return own ? built(own)[0] : findScenario(id);
}
