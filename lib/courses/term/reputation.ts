// How classmates have rated one student over the term. Every average has three raters or more, is
// fixed once shown, and shares no rating with another, so none can be subtracted to find a rater.

import { groupBy, keyBy, meanBy, sortBy, uniq } from "es-toolkit";
import { releasedTo } from "@/lib/analysis/personal/recipient";
import { readingOf } from "@/lib/analysis/personal/report";
import type { Database } from "@/lib/db/database";
import type { PooledRatings } from "@/lib/db/generated/client";
import { QUALITIES, type Quality } from "@/lib/engine/report/player-report";
import type { LiveSessions } from "@/lib/sessions/live-sessions";
import { FEWEST_RATERS, type Scores } from "@/lib/sessions/survey/form";
import type { SentSurvey } from "@/lib/sessions/survey/ratings";
import { playedGamesIn } from "./played-games";

export interface Standing {
  /** The titles of the sessions that it draws on. */
  sessions: string[];
  raters: number;
  readings: Record<Quality, ReturnType<typeof readingOf>>;
}

interface Rating {
  scores: Scores;
  at: number;
  /** The rater's student id, which is null for a guest. */
  by: string | null;
  /** The rated student's row in that session. */
  of: string;
}

/** The student at one table whose reports are released. */
interface Sitting {
  session: { id: string; title: string };
  personId: string;
  tableId: string;
  /** It had too few people for its own report ever to show an average. */
  isSmall: boolean;
  ratings: Rating[];
}

async function sittingsOf(
  db: Database,
  sessions: LiveSessions,
  studentId: string,
  sessionIds: string[],
): Promise<Sitting[]> {
  const own = await db.participant.findMany({
    where: { studentId, sessionId: { in: sessionIds } },
    select: { id: true, session: { select: { id: true, title: true, releasedReports: true } } },
  });
  const played = await playedGamesIn(sessions, sessionIds);
  const seats = sortBy(own, [({ session }) => sessionIds.indexOf(session.id)]).flatMap(
    ({ id: personId, session }) =>
      (played.get(session.id) ?? [])
        .filter(({ number }) => session.releasedReports.includes(number))
        .flatMap(({ tables }) => tables)
        .filter(({ people, secretsAreOut }) => secretsAreOut && people.includes(personId))
        .map((table) => ({ session, personId, table })),
  );
  const classmates = await db.participant.findMany({
    where: { id: { in: seats.flatMap(({ table }) => table.people) } },
    select: { id: true, studentId: true, surveys: true },
  });
  const raters = keyBy(classmates, ({ id }) => id);
  return seats.map(({ session, personId, table }) => ({
    ...{ session, personId, tableId: table.id },
    isSmall: table.people.length <= FEWEST_RATERS,
    ratings: table.people.flatMap((rater) => {
      const { surveys = [], studentId: by = null } = raters[rater] ?? {};
      const sent = (surveys as SentSurvey[]).find((survey) => survey.table === table.id);
      const { ratings = [], at = 0 } = sent ?? {};
      const given = ratings.filter(({ of }) => of === personId);
      return given.map((scores) => ({ scores, at, by, of: personId }));
    }),
  }));
}

const byQuality = <Value>(value: (quality: Quality) => Value): Record<Quality, Value> =>
  Object.fromEntries(QUALITIES.map((each) => [each, value(each)])) as Record<Quality, Value>;

/** The very average that the table's report shows, which is fixed here if it has not been opened. */
async function shownAt(
  db: Database,
  sessions: LiveSessions,
  { session, personId, tableId, ratings }: Sitting,
): Promise<{ raters: number; means: Scores } | null> {
  const where = { tableId_participantId: { tableId, participantId: personId } };
  let row = await db.personalReport.findUnique({ where });
  if (ratings.length >= (row?.raters ?? 0) + FEWEST_RATERS) {
    const opened = await sessions.find(session.id);
    const recipients = opened ? await releasedTo(db, sessions, opened, personId) : [];
    await recipients.find(({ table }) => table.id === tableId)?.report();
    row = await db.personalReport.findUnique({ where });
  }
  return row?.raters ? { raters: row.raters, means: row.ratings as Scores } : null;
}

/** Ratings from small tables wait until three different classmates have given them. */
async function pool(db: Database, studentId: string, given: Rating[]): Promise<PooledRatings[]> {
  const read = (): Promise<PooledRatings[]> =>
    db.pooledRatings.findMany({ where: { studentId }, orderBy: { number: "asc" } });
  const pools = await read();
  // A session may have been moved from another course, where they were another student.
  const where = { participantIds: { hasSome: given.map(({ of }) => of) } };
  const earlier = [...pools, ...(await db.pooledRatings.findMany({ where }))];
  const used = new Set(earlier.flatMap(({ surveys }) => surveys.map(Number)));
  // A guest may be the same person twice, and so cannot be counted as one rater.
  const waiting = given.filter(({ at, by }) => by !== null && !used.has(at));
  const raters = Object.values(groupBy(waiting, ({ by }) => String(by)));
  if (raters.length < FEWEST_RATERS) return pools;
  await db.pooledRatings.createMany({
    data: {
      studentId,
      number: pools.length + 1,
      surveys: waiting.map(({ at }) => new Date(at)),
      participantIds: uniq(waiting.map(({ of }) => of)),
      raters: raters.length,
      // Someone who was their partner twice counts once.
      means: byQuality((quality) =>
        meanBy(raters, (own) => meanBy(own, ({ scores }) => scores[quality])),
      ),
    },
    // Another request may have got in first.
    skipDuplicates: true,
  });
  return read();
}

/** Oldest first. `sessionIds` are the student's sessions, in the order that they meet. */
export async function reputationOf(
  db: Database,
  sessions: LiveSessions,
  studentId: string,
  sessionIds: string[],
): Promise<Standing[]> {
  const sittings = await sittingsOf(db, sessions, studentId, sessionIds);
  const small = sittings.filter(({ isSmall }) => isSmall);
  const given = small.flatMap(({ ratings }) => ratings);
  const pools = await pool(db, studentId, given);

  const standings: Standing[] = [];
  const add = (from: Sitting[], { raters, means }: { raters: number; means: Scores }): void => {
    const titles = uniq(from.map(({ session }) => session)).map(({ title }) => title);
    const readings = byQuality((quality) => readingOf(means[quality]));
    standings.push({ sessions: titles, raters, readings });
  };
  for (const sitting of sittings) {
    const shown = !sitting.isSmall && (await shownAt(db, sessions, sitting));
    if (shown) add([sitting], shown);
    for (const { participantIds, raters, means } of pools) {
      const from = small.filter(({ personId }) => participantIds.includes(personId));
      const isWhole = participantIds.every((id) => from.some(({ personId }) => personId === id));
      if (means && isWhole && from.at(-1) === sitting)
        add(from, { raters, means: means as Scores });
    }
  }
  return standings;
}
