// Release 0.1.0 had only headings over sessions, each with a class list of its own.

import { Readable } from "node:stream";
import { expect, inject, it, onTestFinished } from "vitest";
import { makeBackup } from "@/lib/archive/backup";
import { exportSession, importSession } from "@/lib/archive/session-file";
import { placeWaitingSessions } from "@/lib/courses/awaited";
import { walkInsOf } from "@/lib/courses/list/walk-ins";
import type { Database } from "@/lib/db/database";
import { startInFolder } from "@/lib/db/embedded";
import { migrate } from "@/lib/db/migrate";
import { readMigrations } from "@/lib/db/migration-files.js";
import { openDatabase } from "@/lib/db/open";
import { connectToServer } from "@/lib/db/server";
import { deleteSession } from "@/lib/sessions/lifecycle";
import { nameKey } from "@/lib/sessions/names";
import {
  contentsOf,
  edited,
  everything,
  fixture,
  importBytes,
  restoreBytes,
} from "../archive/files";
import { newDataFolder } from "../support/database/data-folder.js";
import {
  describeOnDatabase,
  newServerDatabase,
  quickerDatabase,
} from "../support/database/databases";
import { valueOf } from "../tables/test-class";
import { TestCourse } from "./test-course";

/** Each name is on the session's list, with an address if it has one. Newest last. */
function backupWith(sessions: [title: string, course: string | null, ...people: string[]][]) {
  return edited(fixture("backup"), ({ batches, rowsOf }) => {
    const [session, person] = [rowsOf("Session")[0]!, rowsOf("Participant")[0]!];
    for (const [week, [title, course, ...people]] of sessions.entries()) {
      const createdAt = new Date(2026, 0, week + 1).toISOString();
      const rows = people.map((entry, index) => {
        const [listedName = "", email = null] = entry.split(" ");
        const name =
          people.findIndex((each) => each.split(" ")[0] === listedName) < index
            ? `${listedName} (2)`
            : listedName;
        const id = `${title}-${index}`;
        return {
          ...person,
          id,
          sessionId: title,
          name,
          nameKey: nameKey(name),
          listedName,
          email,
          tokenHash: id,
          surveys: [],
        };
      });
      batches.push(
        {
          table: "Session",
          rows: [
            { ...session, id: title, code: title, title, course, createdAt, simulated: false },
          ],
        },
        { table: "Participant", rows },
      );
    }
  });
}

/** Each student, with the sessions that they are in. */
async function listOf(db: Database, title: string) {
  const students = await db.student.findMany({
    where: { course: { title } },
    include: { participants: true },
  });
  return students
    .map(({ name, section, participants }) =>
      [name, section, ...participants.map(({ sessionId }) => sessionId).sort()]
        .filter(Boolean)
        .join(" "),
    )
    .sort();
}

it("a database of release 0.1.0 keeps its headings, as each instructor's own courses", async () => {
  const url = quickerDatabase === "server" ? await newServerDatabase() : null;
  const dataDir = url ? "" : await newDataFolder(inject("databases").scratchFolder);
  const old = await (url ? connectToServer(url) : startInFolder(dataDir));
  await migrate(
    old.pool,
    readMigrations().filter(({ name }) => name < "20261226"),
  );
  await old.pool.query(`
    INSERT INTO "Instructor" (id, email) VALUES ('a', 'a@example.edu'), ('b', 'b@example.edu');
    INSERT INTO "Session" (id, "instructorId", title, code, course)
      VALUES ('w1', 'a', 'One', 'A', 'MBA'), ('w2', 'a', 'Two', 'B', 'MBA'), ('w3', 'b', 'Three', 'C', 'MBA');
    INSERT INTO "Participant" (id, "sessionId", name, "nameKey", "listedName", email)
      SELECT id, id, 'Ada', 'ada', 'Ada', 'ada@example.edu' FROM "Session"`);
  await old.close();

  const open = await openDatabase(url ? { url } : { dataDir });
  onTestFinished(() => open.close());
  await placeWaitingSessions(open.db);
  expect(await open.db.course.count()).toBe(2);
  expect(await listOf(open.db, "MBA")).toEqual(["Ada w1 w2", "Ada w3"]);
});

describeOnDatabase("headings become courses", (db) => {
  it("whose students are one by address, and never by name", async () => {
    const file = backupWith([
      [
        "w1",
        "mba501",
        "Ada ada@example.edu",
        "Alex one@example.edu",
        "Bo",
        "Cy cy@example.edu",
        "Gone",
      ],
      ["w2", "MBA 501", "Addie ada@example.edu", "Alex two@example.edu", "Bo", "Bo", "Cy"],
      ["w3", null, "Ada ada@example.edu"],
    ]);
    valueOf(await restoreBytes(db(), file));
    const people = () =>
      db().participant.findMany({ omit: { studentId: true }, orderBy: { id: "asc" } });
    const before = await people();
    await Promise.all([placeWaitingSessions(db()), placeWaitingSessions(db())]);

    expect(await people()).toEqual(before);
    const courses = await db().course.findMany({
      orderBy: { title: "asc" },
      include: { sessions: true },
    });
    expect(courses.map(({ title, sessions }) => [title, sessions.length])).toEqual([
      ["MBA 501", 2],
      ["Negotiation", 3],
    ]);
    expect(courses[1]!.sessions.map(({ date }) => date)).toEqual(
      Array(3).fill(expect.stringMatching(/^2026-12-2[56]$/)),
    );
    expect(await listOf(db(), "MBA 501")).toEqual([
      "Addie w1 w2",
      "Alex w1",
      "Alex w2",
      "Bo w2",
      "Bo w2",
      "Cy w2",
      "Gone w1",
    ]);
    expect(await walkInsOf(db(), courses[0]!.id)).toMatchObject([{ name: "Bo" }, { name: "Cy" }]);

    const held = await everything(db());
    valueOf(await restoreBytes(db(), valueOf(await makeBackup(db()))));
    await placeWaitingSessions(db());
    expect(await everything(db())).toEqual(held);
  });

  it("with a section for each class that stood under one heading", async () => {
    const file = backupWith([
      ["mon1", "Exec", "Ada ada@example.edu", "Bo bo@example.edu", "Sam"],
      ["tue1", "Exec", "Cy", "Di", "Sam"],
      ["mon2", "Exec", "Ada ada@example.edu", "Bo bo@example.edu"],
    ]);
    valueOf(await restoreBytes(db(), file));
    await placeWaitingSessions(db());
    expect(await listOf(db(), "Exec")).toEqual([
      ...[
        "Ada Section 2 mon1 mon2",
        "Bo Section 2 mon1 mon2",
        "Cy Section 1 tue1",
        "Di Section 1 tue1",
      ],
      ...["Sam Section 1 tue1", "Sam Section 2 mon1"],
    ]);
    expect(await db().session.findUnique({ where: { id: "tue1" } })).toMatchObject({
      section: "Section 1",
    });
  });

  it("from session files too", async () => {
    await db().session.deleteMany();
    await db().course.deleteMany();
    for (const game of ["promotion", "office-gossip"])
      valueOf(await importBytes(db(), fixture(game)));
    expect(await db().course.findMany({ include: { sessions: true } })).toMatchObject([
      { title: "Negotiation", sessions: [{ awaitedCourse: null }, { awaitedCourse: null }] },
    ]);
  });

  it("to which a session's file goes back, unless the session is still there", async () => {
    const ada = {
      name: "Ada",
      email: "ada@example.edu",
      linkToken: "SECRETLINK",
      identifiers: { username: "secret-login" },
    };
    const course = await TestCourse.open(db(), [ada, "Bo"]);
    const { session } = await course.meet({ date: "2027-01-12" });
    const file = valueOf(await exportSession(db(), session.row.id));
    expect(JSON.stringify(contentsOf(file))).not.toMatch(new RegExp(`secret|${course.id}`, "i"));
    async function bring(bytes: Buffer, courseId?: string) {
      const id = valueOf(
        await importSession(db(), course.course.instructorId, Readable.from([bytes]), courseId),
      );
      return db().session.findUniqueOrThrow({
        where: { id },
        include: { participants: { orderBy: { name: "asc" } } },
      });
    }

    expect(await bring(file)).toMatchObject({ courseId: null, awaitedCourse: null });
    expect(await bring(file, course.id)).toMatchObject({ courseId: null });
    const misdated = edited(file, ({ rowsOf }) =>
      Object.assign(rowsOf("Session")[0]!, { date: "soon", timeZone: "Mars" }),
    );
    const other = await db().course.create({
      data: { instructorId: course.course.instructorId, title: "Other" },
    });
    expect(await bring(misdated, other.id)).toMatchObject({
      courseId: other.id,
      date: null,
      timeZone: null,
    });
    valueOf(await deleteSession(course.sessions, session));
    expect(await bring(file)).toMatchObject({
      ...{ courseId: course.id, date: "2027-01-12" },
      participants: [{ studentId: (await course.student("Ada")).id }, { studentId: null }],
    });
  });
});
