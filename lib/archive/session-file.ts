// One session as a file. An import is a new session with new ids, so it can overwrite nothing.

import { pick } from "es-toolkit";
import { customAlphabet } from "nanoid";
import pLimit from "p-limit";
import { placeImport } from "@/lib/courses/awaited";
import type { Database } from "@/lib/db/database";
import type { Result } from "@/lib/engine/result";
import { buildGame } from "@/lib/games/registry";
import { newJoinCode } from "@/lib/sessions/joining/join-code";
import { questionId } from "@/lib/sessions/survey/questions";
import { TableStore } from "@/lib/tables/log/store";
import { BadFile, damaged, orRefusal } from "./bad-file";
import { readCatalog, type StoredTable } from "./catalog";
import { pack, unpack, type Archive, type Batch, type Row } from "./file";
import { LIMITS, MB, MOST_PARTS, type Size } from "./limits";
import { keyOldBookmarks } from "./old-bookmarks";
import { inOneMoment, insertBatch, readBatches, tableFor } from "./rows";
import { SESSION, sessionTables } from "./session-tables";
import { discardImport } from "./unfinished-imports";
import { getHeapStatistics } from "node:v8";

/** In the shape that both a session's address and a report's link require. */
const newId = customAlphabet("abcdefghijklmnopqrstuvwxyz0123456789", 24);

/** Ids also stand inside JSON, such as a log's seats. They are random, so no other word is one. */
const ID = /[\w-]{16,}/g;

/** One at a time, since each may need much of the heap. */
const importInTurn = pLimit(1);

export function exportSession(db: Database, sessionId: string): Promise<Result<Buffer>> {
  return orRefusal(
    inOneMoment(db, async (tx, catalog) => {
      const course = await tx.course.findFirst({
        where: { sessions: { some: { id: sessionId } } },
      });
      const tables = sessionTables(catalog).map((table) => {
        const batches = readBatches(tx, table, table.where, sessionId);
        return course && table.name === SESSION ? namingCourse(batches, course.title) : batches;
      });
      return pack("session", ...tables);
    }),
  );
}

/** The course itself stays behind, and only its title goes with the session. */
async function* namingCourse(batches: AsyncIterable<string>, title: string): AsyncIterable<string> {
  for await (const json of batches) {
    const { table, rows } = JSON.parse(json) as Batch;
    yield JSON.stringify({ table, rows: rows.map((row) => ({ ...row, awaitedCourse: title })) });
  }
}

/** Gives the new session's id. `courseId`, if any, must be one of that instructor's courses. */
export function importSession(
  db: Database,
  instructorId: string,
  bytes: AsyncIterable<Uint8Array>,
  courseId?: string,
): Promise<Result<string>> {
  return orRefusal(
    unpack("session", bytes).then((file) =>
      importInTurn(() => store(db, instructorId, file, courseId)),
    ),
  );
}

/** One transaction would hold the embedded database, and so every table in play, until it ended. */
async function store(
  db: Database,
  instructorId: string,
  file: Archive,
  courseId?: string,
): Promise<string> {
  const tooLarge = tooLargeForHeap(file.size);
  if (tooLarge) throw new BadFile(tooLarge);
  const sessionId = newId();
  try {
    await writeHidden(db, instructorId, file, sessionId);
    await replay(db, sessionId);
    await keyOldBookmarks(db);
    await placeImport(db, sessionId, courseId);
    return sessionId;
  } catch (error) {
    await discardImport(db, sessionId);
    throw error;
  }
}

async function writeHidden(
  db: Database,
  instructorId: string,
  file: Archive,
  sessionId: string,
): Promise<void> {
  const catalog = await readCatalog(db);
  const newIds = await chooseIds(file, catalog, sessionId);
  const own = new Set(newIds.values());
  const tables = new Map(sessionTables(catalog).map((table) => [table.name, table]));
  const set = { instructorId, code: await freeCode(db), importingSince: new Date().toISOString() };

  for await (const batch of file) {
    const table = tableFor(catalog, batch);
    const { columns = [], links = [] } = tables.get(table.name) ?? {};
    const json = JSON.stringify(batch.rows.map((row) => pick(row, columns)));
    const rows = JSON.parse(json.replace(ID, (word) => newIds.get(word) ?? word)) as Row[];
    for (const row of rows) {
      if (links.some(({ column }) => row[column] && !own.has(row[column] as string)))
        throw damaged(`a row of ${table.name} belongs to no session in it`);
      if (table.key) row[table.key] ??= newId();
      if (table.name === SESSION) Object.assign(row, set);
    }
    await insertBatch(db, table, rows);
  }
}

async function chooseIds(
  file: Archive,
  catalog: StoredTable[],
  sessionId: string,
): Promise<Map<string, string>> {
  const tables = sessionTables(catalog);
  const newIds = new Map<string, string>();
  let sessions = 0;
  for await (const batch of file) {
    const { name, key } = tableFor(catalog, batch);
    const table = tables.find((each) => each.name === name);
    if (!table) throw damaged(`it has rows of ${name}, which are no session’s`);
    if (!key || !table.columns.includes(key)) continue;
    for (const row of batch.rows) {
      const id = row[key];
      if (typeof id !== "string" || id.match(ID)?.[0] !== id || newIds.has(id))
        throw damaged(`a row of ${name} has no id of its own`);
      if (name === SESSION) sessions++;
      newIds.set(id, newIdFor(name, row, sessionId));
    }
    if (newIds.size > MOST_PARTS) {
      const most = MOST_PARTS.toLocaleString("en-GB");
      throw new BadFile(`A session file can hold ${most} people, tables and questions at most.`);
    }
  }
  if (sessions !== 1) throw damaged("it does not hold one session");
  return newIds;
}

function newIdFor(table: string, { kind, text }: Row, sessionId: string): string {
  if (table === SESSION) return sessionId;
  const isQuestion = table === "SurveyQuestion" && typeof kind === "string";
  return isQuestion && typeof text === "string" ? questionId(sessionId, kind, text) : newId();
}

async function freeCode(db: Database): Promise<string> {
  const code = newJoinCode();
  return (await db.session.count({ where: { code } })) > 0 ? freeCode(db) : code;
}

/** A session that could not be opened could not be deleted either, so it is never kept. */
async function replay(db: Database, sessionId: string): Promise<void> {
  const store = new TableStore(db);
  const session = await db.session
    .findUnique({ where: { id: sessionId }, include: { participants: true, activities: true } })
    .catch(() => null);
  if (!session) throw damaged("its session cannot be read");
  for (const activity of session.activities) {
    const game = buildGame(activity);
    const tables = await store.load(activity.id, game).catch(() => null);
    // An older release may have allowed other values, but no option was ever of another type.
    const faults = tables?.flatMap(({ options }) => game.options.safeParse(options).error?.issues);
    if (!faults || faults.some((fault) => fault?.code === "invalid_type"))
      throw damaged(`game ${activity.number} cannot be replayed`);
  }
}

/** The heap that is allowed for opening a session of the largest size. Node gives most computers more. */
const HEAP_FOR_LARGEST = 2000 * MB;

/** A session is opened whole, so a smaller heap has smaller limits, in proportion. */
function tooLargeForHeap({ unpacked, records }: Size): string | null {
  const share = Math.max(unpacked / LIMITS.session.unpacked, records / LIMITS.session.records);
  const [needed, heap] = [share * HEAP_FOR_LARGEST, getHeapStatistics().heap_size_limit];
  if (needed <= heap) return null;
  return `This session needs ${Math.ceil(needed / MB)} MB of memory to open, and the app has ${Math.floor(heap / MB)} MB. Start the app with NODE_OPTIONS=--max-old-space-size=2048, and import it again.`;
}
