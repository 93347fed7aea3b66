import type { Student } from "@/lib/db/generated/client";
import { participantOf } from "@/lib/sessions/joining/join";
import { assignmentsOf } from "@/lib/sessions/lesson/homework";
import { lessonOf } from "@/lib/sessions/lesson/lesson";
import { scenariosLaunched } from "@/lib/sessions/lesson/played";
import { hasPrepared, preparedFor } from "@/lib/sessions/lesson/preparation";
import type { CourseServices } from "../services";

interface Due {
  /** The session's. */
  id: string;
  title: string;
  games: string[];
}

/** The homework that a student has yet to finish, and still can, soonest first. */
export async function homeworkDue(
  { db, sessions }: CourseServices,
  student: Student,
): Promise<Due[]> {
  const rows = await db.participant.findMany({
    where: { studentId: student.id, session: { archived: false } },
    select: { preparation: true, session: { select: { id: true, title: true, lesson: true } } },
    orderBy: [{ session: { date: "asc" } }, { session: { createdAt: "asc" } }],
  });
  const due: Due[] = [];
  for (const row of rows.filter((each) => hasPrepared(each.session, each) === false)) {
    const { id, title } = row.session;
    // Opening a session replays its last game, so one whose homework has all closed stays shut.
    const closed = await scenariosLaunched(db, id);
    const { games: planned } = lessonOf(row.session);
    if (planned.every(({ game, homework }) => !homework || closed.includes(game))) continue;
    const session = await sessions.find(id);
    const person = session && participantOf(session, student.id);
    if (!session || !person) continue;
    const games = (await assignmentsOf(db, session, person))
      .filter(({ scenario }) => !preparedFor(person, scenario).done)
      .map(({ game }) => game.about.title);
    if (games.length > 0) due.push({ id, title, games });
  }
  return due;
}
