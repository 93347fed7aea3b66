import type { Database } from "@/lib/db/database";
import { findGame } from "@/lib/games/registry";

export interface SessionSummary {
  id: string;
  title: string;
  code: string;
  simulated: boolean;
  createdAt: Date;
  people: number;
  /** The titles of its games, in the order played. */
  games: string[];
  inPlay: boolean;
}

/** Newest first. */
export async function listSessions(db: Database, instructorId: string): Promise<SessionSummary[]> {
  const sessions = await db.session.findMany({
    where: { instructorId },
    orderBy: { createdAt: "desc" },
    include: {
      _count: { select: { participants: true } },
      activities: {
        orderBy: { number: "asc" },
        include: { _count: { select: { tables: { where: { over: false } } } } },
      },
    },
  });
  return sessions.map(({ id, title, code, simulated, createdAt, activities, _count }) => ({
    id,
    title,
    code,
    simulated,
    createdAt,
    people: _count.participants,
    games: activities.map(({ game }) => findGame(game)?.about.title ?? "Another game"),
    inPlay: activities.some((activity) => activity._count.tables > 0),
  }));
}
