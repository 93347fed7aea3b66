// A database with many sessions: one simulated class, copied inside the database under new ids.

import type { Database } from "@/lib/db/database";
import { seededRandom } from "@/lib/engine/random";
import { newJoinCode } from "@/lib/sessions/joining/join-code";
import { storeClass } from "../../analysis/stored-class";

export const [TABLES, SEATS, MESSAGES_A_TABLE] = [12, 4, 50];

interface Plan {
  ended: number;
  /** These were left half played a day ago. */
  abandoned: number;
  /** How many of those that ended are one course's. */
  inCourse: number;
}

export async function storeTerm(db: Database, { ended, abandoned, inCourse }: Plan) {
  const games = [{ game: "promotion", ended: TABLES }];
  const first = await storeClass(db, { title: "Week", seats: SEATS, games }, seededRandom(3));
  await addTalk(db);
  const ids = [first.id];
  for (let copy = 1; copy < ended + abandoned; copy++)
    ids.push(await copySession(db, first.id, copy, copy < ended));
  const courseId = await makeCourse(db, ids.slice(0, inCourse));
  return { ids: ids.slice(0, ended), courseId };
}

async function addTalk(db: Database) {
  await db.$executeRawUnsafe(`
    INSERT INTO "Message" ("tableId", id, "participantId", seat, channel, audience, text, at)
    SELECT "tableId", 'said-' || n, events->0->'holders'->0->>'participant', 1, '{"type":"table"}',
      '{}', 'I will back you this round, if you back me in the next. ' || n, at
    FROM "Entry", generate_series(1, ${MESSAGES_A_TABLE}) n WHERE sequence = 1`);
  await db.$executeRawUnsafe(`
    INSERT INTO "Entry" ("tableId", sequence, "commandId", by, seat, at, format, events)
    SELECT "tableId", last + n, 'said-' || n, 'person', 1, at, 1, '[]'
    FROM (SELECT "tableId", max(sequence) AS last, max(at) AS at FROM "Entry" GROUP BY 1) logs,
      generate_series(1, ${MESSAGES_A_TABLE}) n`);
}

async function copySession(db: Database, from: string, copy: number, whole: boolean) {
  const anew = (id: string) => `left('s' || md5(${id} || '${copy}'), 24)`;
  const renamed = (...columns: string[]) =>
    columns.map((each) => `'${each}', ${anew(`"${each}"`)}`);
  const insert = (table: string, where: string, ...changes: string[]) =>
    db.$executeRawUnsafe(`
      INSERT INTO "${table}" SELECT changed.* FROM "${table}" stored,
        LATERAL (SELECT jsonb_build_object(${changes.join(", ")}) AS given) changes,
        jsonb_populate_record(stored, given) changed
      WHERE stored.${where}`);
  const inActivity = `"activityId" IN (SELECT id FROM "Activity" WHERE "sessionId" = '${from}')`;
  const atTables = `"tableId" IN (SELECT id FROM "Table" WHERE ${inActivity})`;
  const holders = `(SELECT jsonb_agg(jsonb_build_object('participant', ${anew("(holder->>'participant')")}))
    FROM jsonb_array_elements(events->0->'holders') holder)`;

  await insert("Session", `id = '${from}'`, ...renamed("id"), `'code', '${newJoinCode()}'`);
  for (const table of ["Participant", "Activity"])
    await insert(table, `"sessionId" = '${from}'`, ...renamed("id", "sessionId"));
  await insert("Table", inActivity, ...renamed("id", "activityId"), `'over', ${whole}`);
  const opening = `'events', jsonb_set(events, '{0,holders}', ${holders})`;
  await insert("Entry", `${atTables} AND stored.sequence = 1`, ...renamed("tableId"), opening);
  await db.$executeRawUnsafe(`
    INSERT INTO "Entry" ("tableId", sequence, "commandId", by, seat, at, format, events)
    SELECT ${anew('"tableId"')}, sequence, "commandId", by, seat, at, format, events FROM "Entry"
    WHERE ${atTables} AND sequence > 1 AND (${whole} OR sequence < 80)`);
  if (whole) await insert("Message", atTables, ...renamed("tableId", "participantId"));
  const [{ id }] = await db.$queryRawUnsafe<[{ id: string }]>(`SELECT ${anew(`'${from}'`)} AS id`);
  return id;
}

async function makeCourse(db: Database, sessionIds: string[]) {
  const { id: instructorId } = await db.instructor.findFirstOrThrow();
  const { id: courseId } = await db.course.create({ data: { instructorId, title: "Course" } });
  await db.session.updateMany({ where: { id: { in: sessionIds } }, data: { courseId } });
  for (const { name } of await db.participant.findMany({ where: { sessionId: sessionIds[0] } })) {
    const { id: studentId } = await db.student.create({ data: { courseId, name } });
    const where = { name, sessionId: { in: sessionIds } };
    await db.participant.updateMany({ where, data: { studentId, listedName: name } });
  }
  return courseId;
}
