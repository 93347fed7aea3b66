// The practice that goes with a game's homework.

import type { Database } from "@/lib/db/database";
import type { Game } from "@/lib/engine/game";
import { accept, refuse, type Result } from "@/lib/engine/result";
import { PRACTICES } from "@/lib/games/registry";
import { assignmentsOf, NOT_SET, workOn } from "@/lib/sessions/lesson/homework";
import { preparedFor } from "@/lib/sessions/lesson/preparation";
import type { LiveSession, Participant } from "@/lib/sessions/live-session";
import { replayPractice, type Passage, type PracticeSoFar } from "./replay";

/** A case is practised on another, since playing it would give it away. */
const practiceFor = (game: Game): Game | undefined =>
  [game, ...PRACTICES.values()].find(
    ({ about, practice }) => practice && about.id === game.about.id,
  );

/** All that is kept is that they played it to its end. */
export async function practiseAtHome(
  db: Database,
  session: LiveSession,
  person: Participant,
  { game: scenario, moves }: PracticeSoFar,
): Promise<Result<Passage>> {
  const assignments = await assignmentsOf(db, session, person);
  const assignment = assignments.find((each) => each.scenario === scenario);
  if (!assignment) return NOT_SET;
  const game = practiceFor(assignment.game);
  if (!game) return refuse("This game has no practice.");
  const passage = replayPractice(session, person.id, game, moves);
  const hasEnded = passage.ok && passage.value.beats.at(-1)?.scene.status !== "playing";
  if (hasEnded && !preparedFor(person, scenario).practised)
    await workOn(db, session, person.id, scenario, () => accept({ practised: true }));
  return passage;
}
