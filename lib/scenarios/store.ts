// An instructor's own scenarios, of any ruleset. A draft may be incomplete, so the last version that
// passed its ruleset's check is kept beside it, and only that is ever launched.

import { nanoid } from "nanoid";
import type { Database } from "@/lib/db/database";
import type { Scenario } from "@/lib/db/generated/client";
import { findRuleset } from "@/lib/games/registry";

export interface Version {
  /** In whatever shape the ruleset's editor works on. */
  draft: object;
  /** The draft as a scenario, which may not pass. */
  candidate: unknown;
}

export interface Save extends Version {
  /** The revision that the draft was made from, and the name of this one. */
  after: string;
  revision: string;
}

export type Owned = Pick<Scenario, "instructorId" | "game">;

/** No built-in scenario's id starts so. */
const PREFIX = "own-";

const isOwnId = (id: string): boolean => id.startsWith(PREFIX) && /^[\w-]{1,40}$/.test(id);

function columnsOf(
  game: string,
  { draft, candidate }: Version,
): { draft: object; checked?: object } {
  return { draft, checked: findRuleset(game)?.schema.safeParse(candidate).data as object };
}

export async function createScenario(db: Database, owned: Owned, first: Version): Promise<string> {
  const id = PREFIX + nanoid();
  await db.scenario.create({
    data: { id, ...owned, revision: nanoid(), ...columnsOf(owned.game, first) },
  });
  return id;
}

/** Oldest first. */
export function listScenarios(db: Database, instructorId: string): Promise<Scenario[]> {
  return db.scenario.findMany({ where: { instructorId }, orderBy: { createdAt: "asc" } });
}

export async function ownScenario(
  db: Database,
  instructorId: string,
  id: string,
): Promise<Scenario | null> {
  return isOwnId(id) ? db.scenario.findFirst({ where: { id, instructorId } }) : null;
}

/** False if it was changed or deleted since the revision `after`. A repeat of a save is harmless. */
export async function saveScenario(
  db: Database,
  owned: Owned,
  id: string,
  { after, revision, ...version }: Save,
): Promise<boolean> {
  if (!isOwnId(id)) return false;
  const { count } = await db.scenario.updateMany({
    where: { id, ...owned, revision: { in: [after, revision] } },
    data: { revision, ...columnsOf(owned.game, version) },
  });
  return count > 0;
}

export async function deleteScenario(
  db: Database,
  instructorId: string,
  id: string,
): Promise<void> {
  if (isOwnId(id)) await db.scenario.deleteMany({ where: { id, instructorId } });
}
