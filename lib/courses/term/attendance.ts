import type { Participant, Session } from "@/lib/db/generated/client";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import type { LiveSessions } from "@/lib/sessions/live-sessions";
import { wallTime } from "@/lib/sessions/reflection/deadline";
import { playedGames } from "./played-games";
import type { PlayedGame } from "./results";

/** Someone who has joined this near to a launch was in the room, with a seat or without. */
const CLASS_MS = 4 * 60 * 60_000;

/** The app's own record. A name that is picked days later, with an old join code, does not count. */
export function wasThere(
  row: Session,
  person: Pick<Participant, "id" | "tokenHash" | "removed" | "joinedAt">,
  games: PlayedGame[],
): boolean {
  const tables = games.flatMap((game) => game.tables);
  if (tables.some(({ people }) => people.includes(person.id))) return true;
  if (person.tokenHash === null || person.removed) return false;
  const joinedAt = person.joinedAt.getTime();
  return tables.length > 0
    ? tables.some(({ openedAt }) => Math.abs(openedAt - joinedAt) < CLASS_MS)
    : wallTime(joinedAt, row.timeZone).slice(0, 10) === row.date;
}

/** Putting it back as the app had it leaves no correction. */
export async function correctAttendance(
  sessions: LiveSessions,
  courseId: string,
  sent: { session: string; person: string; attended: boolean },
): Promise<Result> {
  const session = await sessions.find(sent.session);
  const person = session?.row.courseId === courseId && session.participants.get(sent.person);
  if (!session || !person || person.erased)
    return refuse("That student is no longer in that session. Reload the page.");
  const recorded = wasThere(session.row, person, await playedGames(sessions, sent.session));
  const attended = sent.attended === recorded ? null : sent.attended;
  await session.change((writer) => writer.updateParticipant(person.id, { attended }, []));
  return DONE;
}
