import { pick } from "es-toolkit";
import { openTo } from "@/lib/auth/access";
import type { Database } from "@/lib/db/database";
import type { Session } from "@/lib/db/generated/client";
import { alphabetical } from "@/lib/engine/phrase";
import { titleOf } from "@/lib/games/registry";
import { sessionsInPlay } from "./in-play";

const LISTED = [
  "id",
  "title",
  "code",
  "simulated",
  "archived",
  "createdAt",
  "date",
  "section",
] as const;

export interface SessionSummary extends Pick<Session, (typeof LISTED)[number] | "timeZone"> {
  /** Its course's title. */
  course: string | null;
  /** Null when the reader only assists, since a course is its instructor's alone. */
  courseId: string | null;
  people: number;
  /** How many reflections have a mark. */
  marks: number;
  /** The titles of its games, in the order played. */
  games: string[];
  unfinished: boolean;
  /** Unfinished, and neither paused nor abandoned. */
  inPlay: boolean;
  /** Its instructor's address, when the reader only assists. */
  sharedBy: string | null;
  /** Empty unless the reader is its instructor. */
  assistants: { email: string; invited: boolean }[];
}

const EMAIL = { select: { email: true } } as const;

/** The sessions that an instructor may open, newest first. */
export async function listSessions(
  db: Database,
  instructorId: string,
  courseId?: string,
): Promise<SessionSummary[]> {
  const sessions = await db.session.findMany({
    where: { ...openTo(instructorId), courseId },
    orderBy: { createdAt: "desc" },
    include: {
      _count: { select: { participants: { where: { removed: false, erased: false } } } },
      activities: {
        orderBy: { number: "asc" },
        include: { _count: { select: { tables: { where: { over: false } } } } },
      },
      inCourse: { select: { title: true } },
      participants: { where: { reflection: { mark: { not: null } } }, select: { id: true } },
      instructor: EMAIL,
      assistants: { select: { instructor: EMAIL } },
      invitations: { where: { expiresAt: { gt: new Date() } }, ...EMAIL },
    },
  });
  const inPlay = new Set(await sessionsInPlay(db));
  return sessions.map((session) => {
    const own = session.instructorId === instructorId;
    const assistants = [
      ...session.assistants.map(({ instructor }) => ({ ...instructor, invited: false })),
      ...session.invitations.map(({ email }) => ({ email, invited: true })),
    ];
    return {
      ...pick(session, [...LISTED, "timeZone"]),
      course: session.inCourse?.title ?? null,
      courseId: own ? session.courseId : null,
      people: session._count.participants,
      marks: session.participants.length,
      games: session.activities.map(titleOf),
      unfinished: session.activities.some((activity) => activity._count.tables > 0),
      inPlay: inPlay.has(session.id),
      sharedBy: own ? null : session.instructor.email,
      assistants: own ? assistants.sort((a, b) => alphabetical(a.email, b.email)) : [],
    };
  });
}
