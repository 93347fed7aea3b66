import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { makeBackup } from "@/lib/archive/backup";
import { readCatalog } from "@/lib/archive/catalog";
import { keyOldBookmarks } from "@/lib/archive/old-bookmarks";
import { exportSession } from "@/lib/archive/session-file";
import { sessionTables } from "@/lib/archive/session-tables";
import { discardAbandonedImports } from "@/lib/archive/unfinished-imports";
import { hasNewerLogs, UPGRADES } from "@/lib/archive/versions";
import { mayRun } from "@/lib/auth/access";
import { keptSecret } from "@/lib/auth/secrets";
import type { OpenDatabase } from "@/lib/db/open";
import { recipientWith } from "@/lib/analysis/personal/recipient";
import { LiveSessions } from "@/lib/sessions/live-sessions";
import { askedQuestions, saveQuestions } from "@/lib/sessions/survey/questions";
import { figuresIn, fixturePath, releases, restoreFixture, valueOf } from "../fixtures/stored";
import {
  describeOnEachDatabase,
  openNewDatabase,
  quickerDatabase,
} from "../support/database/databases";
import { refusal } from "../support/refusal";
import { TestClass } from "../tables/test-class";
import { contentsOf, edited, everything, fixture, importBytes } from "./files";
import { restoreBytes, tableNames, type Contents } from "./files";
import { GAMES } from "../support/games";

const chartsOf = (release: string): Record<string, Record<string, string>> =>
  JSON.parse(readFileSync(fixturePath(release, "charts.json"), "utf8"));

test("every game has a stored class", () => {
  const stored = releases().flatMap((release) => Object.keys(chartsOf(release)));
  expect(stored).toEqual(expect.arrayContaining(GAMES.map(({ about }) => about.id)));
});

describeOnEachDatabase("stored data", (db) => {
  test("no table is left out of a backup, and only an app's own out of a session file", async () => {
    const catalog = await readCatalog(db());
    const all = await tableNames(db());
    expect(catalog.map(({ name }) => name).sort()).toEqual(all);
    const inSession = sessionTables(catalog).map(({ name }) => name);
    expect(all.filter((name) => !inSession.includes(name))).toEqual([
      ...["Assistant", "Course", "GuessCount", "Instructor", "Invitation", "Pairing"],
      ...["PooledRatings", "Scenario", "SeatCode", "Secret", "SignIn", "Student"],
    ]);
  });

  test.each(releases())("what %s stored opens with the same charts", async (release) => {
    await restoreFixture(db(), release);
    for (const [game, figures] of Object.entries(chartsOf(release))) {
      const { sessionId } = await db().activity.findFirstOrThrow({ where: { game } });
      expect(await figuresIn(db(), sessionId)).toMatchObject(figures);
      const imported = valueOf(await importBytes(db(), fixture(game, release)));
      expect(await figuresIn(db(), imported)).toMatchObject(figures);
    }
  });

  test("a backup taken in mid-game is of one moment, and the class goes on from it", async () => {
    await restoreFixture(db());
    const testClass = await TestClass.playing(db());
    let playing = true;
    // Each announcement is a label and then an entry, and each launch several tables' rows.
    const play = (async () => {
      for (let turn = 0; playing; turn++) {
        if (turn % 3 === 2) valueOf(await testClass.launch());
        else valueOf(await testClass.control({ type: "announce", text: "Carry on." }));
      }
    })();
    const files: Buffer[] = [];
    while (files.length < 3) files.push(valueOf(await makeBackup(db())));
    playing = false;
    await play;
    await testClass.sessions.close();

    const counts = files.map(contentsOf).map(({ rowsOf }) => {
      const logged = new Set(rowsOf("Entry").map(({ tableId }) => tableId));
      expect(logged).toEqual(new Set(rowsOf("Table").map(({ id }) => id)));
      return rowsOf("Entry").length;
    });
    expect(counts[2]).toBeGreaterThan(counts[0]!);
    valueOf(await restoreBytes(db(), files[2]!));
    await testClass.restart();
    const { rowsOf } = contentsOf(files[2]!);
    const logged = rowsOf("Entry").filter(({ tableId }) => tableId === testClass.table.id);
    expect(
      logged.every(({ commandId }) => testClass.table.log.commandIds.has(`${commandId}`)),
    ).toBe(true);
    valueOf(await testClass.launch());
  });

  test("tables play on during an import, which nobody sees until it is whole", async () => {
    await restoreFixture(db());
    const testClass = await TestClass.playing(db());
    const inSmallBatches = edited(fixture("promotion"), ({ batches }) => {
      const single = batches.flatMap(({ table, rows }) =>
        rows.map((row) => ({ table, rows: [row] })),
      );
      batches.splice(0, Infinity, ...single);
    });
    const importing = importBytes(db(), inSmallBatches);
    const unfinished = { where: { importingSince: { not: null } } };
    const { id, instructorId } = await vi.waitFor(() => db().session.findFirstOrThrow(unfinished), {
      interval: 1,
      timeout: 20_000,
    });
    valueOf(await testClass.control({ type: "announce", text: "Carry on." }));
    expect([await mayRun(db(), instructorId, id), await testClass.sessions.find(id)]).toEqual([
      false,
      null,
    ]);
    expect(valueOf(await importing)).toBe(id);
    expect(await mayRun(db(), instructorId, id)).toBe(true);

    await db().session.update({ where: { id }, data: { importingSince: new Date() } });
    await discardAbandonedImports(db());
    expect(await db().session.count(unfinished)).toBe(1);
    vi.setSystemTime(Date.now() + 2 * 60 * 60_000);
    await discardAbandonedImports(db());
    expect(await db().session.count({ where: { id } })).toBe(0);
  });

  test("a backup brings back every row and the numbering, or else changes nothing", async () => {
    await restoreFixture(db());
    const { id: sessionId, instructorId } = await db().session.findFirstOrThrow();
    await keptSecret(db(), "auth");
    await db().assistant.create({ data: { sessionId, instructorId } });
    await db().guessCount.create({ data: { key: "someone", points: 2, expire: new Date() } });
    const held = await everything(db());
    const file = valueOf(await makeBackup(db()));

    const orphans = edited(file, ({ rowsOf }) => (rowsOf("UserText")[0]!.tableId = "gone"));
    expect(await restoreBytes(db(), orphans)).toEqual(refusal(/damaged .*rows of UserText/));
    expect(await everything(db())).toEqual(held);

    await db().session.deleteMany();
    await db().$executeRaw`ALTER SEQUENCE "SurveyQuestion_serial_seq" RESTART`;
    valueOf(await restoreBytes(db(), file));
    expect(await everything(db())).toEqual(held);
    const { _max } = await db().surveyQuestion.aggregate({ _max: { serial: true } });
    const added = await db().surveyQuestion.create({
      data: { id: "new", sessionId, kind: "text", text: "Why?" },
    });
    expect(added.serial).toBeGreaterThan(_max.serial!);
  });
});

// These do not depend on the kind of database, so they run on the quicker one.
describe("files from elsewhere", () => {
  let open: OpenDatabase;
  const db = () => open.db;
  beforeAll(async () => {
    open = await openNewDatabase(quickerDatabase);
    await restoreFixture(db());
    await keyOldBookmarks(db());
    await db().session.updateMany({ data: { awaitedCourse: null } });
    return () => open.close();
  });

  test("an import is a whole session of its own, with none of the original's keys", async () => {
    const original = await db().session.findFirstOrThrow({ orderBy: { createdAt: "asc" } });
    const inOriginal = { participant: { sessionId: original.id } };
    const { token } = await db().personalReport.findFirstOrThrow({ where: inOriginal });
    const file = valueOf(await exportSession(db(), original.id));
    expect(JSON.stringify(contentsOf(file))).not.toMatch(new RegExp(`${token}|"${original.code}"`));

    const id = valueOf(await importBytes(db(), file));
    const again = valueOf(await exportSession(db(), id));
    const shape = (bytes: Buffer) =>
      contentsOf(bytes).batches.flatMap(({ rows }) =>
        rows.map((row) =>
          JSON.stringify(row).replace(/"[\w-]{21,}":(\d|"[^"]*")|"[\w-]{21,}"/g, "id"),
        ),
      );
    expect(shape(again).sort()).toEqual(shape(file).sort());
    for (const person of contentsOf(file).rowsOf("Participant"))
      expect(JSON.stringify(contentsOf(again))).not.toContain(person.id);

    const sessions = new LiveSessions(db());
    const session = (await sessions.find(id))!;
    await saveQuestions(session, askedQuestions(session));
    const questions = session.questions;
    expect(questions.map(({ kind }) => kind)).toEqual(["text", "scale"]);
    const inCopy = { where: { participant: { sessionId: id } } };
    const { answers } = await db().surveyResponse.findFirstOrThrow(inCopy);
    expect(answers).toHaveProperty([questions[0]!.id], "The last\nvote.");
    const report = await db().personalReport.findFirstOrThrow(inCopy);
    expect((await recipientWith(db(), sessions, report.token))?.session).toBe(session);
  });

  test("a file outlives a migration, and a later one is refused by this release", async () => {
    await db().$executeRaw`ALTER TABLE "UserText" ADD "tone" text NOT NULL DEFAULT 'plain'`;
    await db().$executeRaw`ALTER TABLE "GuessCount" RENAME "points" TO "tries"`;
    UPGRADES.push(({ table, rows }) => ({
      table,
      rows:
        table === "GuessCount"
          ? rows.map(({ points, ...row }) => ({ ...row, tries: points }))
          : rows,
    }));
    const older = edited(fixture("backup"), ({ batches }) =>
      batches.push({ table: "GuessCount", rows: [{ key: "someone", points: 3 }] }),
    );
    let later: Buffer;
    try {
      valueOf(await restoreBytes(db(), older));
      later = valueOf(await makeBackup(db()));
    } finally {
      UPGRADES.pop();
      await db().$executeRaw`ALTER TABLE "UserText" DROP "tone"`;
      await db().$executeRaw`ALTER TABLE "GuessCount" RENAME "tries" TO "points"`;
    }
    expect(contentsOf(later).rowsOf("UserText")[0]).toMatchObject({ tone: "plain" });
    expect(contentsOf(later).rowsOf("GuessCount")).toMatchObject([{ tries: 3 }]);
    expect(await restoreBytes(db(), later)).toEqual(refusal(/newer Corner Office .*file format/));
  });

  test.each<[string, (contents: Contents) => unknown]>([
    ["the table Trophy", ({ batches }) => batches.push({ table: "Trophy", rows: [{ id: "a" }] })],
    ["the column Message.tone", ({ rowsOf }) => (rowsOf("Message")[0]!.tone = "plain")],
    ["games logged in format 99", ({ rowsOf }) => (rowsOf("Entry").at(-1)!.format = 99)],
    ["a game that this one does not", ({ rowsOf }) => (rowsOf("Activity")[0]!.game = "merger")],
  ])("a file with %s is from a newer release, and changes nothing", async (what, edit) => {
    const before = await everything(db());
    const newer = refusal(new RegExp(`newer Corner Office \\(it has ${what}\\)`));
    expect(await restoreBytes(db(), edited(fixture("backup"), edit))).toEqual(newer);
    expect(await importBytes(db(), edited(fixture("promotion"), edit))).toEqual(newer);
    expect(await everything(db())).toEqual(before);
  });

  test("a session file cannot reach into another session, bring an account, or be one that will not open", async () => {
    const before = await everything(db());
    const other = await db().table.findFirstOrThrow({ include: { activity: true } });
    const { id: instructorId } = await db().instructor.findFirstOrThrow();
    const own = valueOf(await exportSession(db(), other.activity.sessionId));
    const foreign = await db().table.findFirstOrThrow({
      where: { activity: { sessionId: { not: other.activity.sessionId } } },
    });
    const withRow = (table: string, row: Record<string, unknown>) =>
      importBytes(
        db(),
        edited(own, ({ batches }) => batches.push({ table, rows: [row] })),
      );

    expect(await withRow("UserText", { tableId: foreign.id, id: "x", text: "Hello" })).toEqual(
      refusal(/belongs to no session in it/),
    );
    expect(
      await withRow("Assistant", { sessionId: other.activity.sessionId, instructorId }),
    ).toEqual(refusal(/rows of Assistant/));
    expect(await withRow("Session", { id: "a".repeat(24), title: "Second" })).toEqual(
      refusal(/does not hold one session/),
    );
    const unlogged = edited(own, ({ batches }) =>
      batches.forEach((batch) => batch.table === "Entry" && (batch.rows = [])),
    );
    expect(await importBytes(db(), unlogged)).toEqual(refusal(/game 1 cannot be replayed/));
    const endless = edited(own, ({ rowsOf }) => (rowsOf("Session")[0]!.createdAt = "294276-01-01"));
    expect(await importBytes(db(), endless)).toEqual(refusal(/a time in Session cannot be read/));
    expect(await everything(db())).toEqual(before);
  });

  test("a database with a newer release's log is known for one", async () => {
    expect(await hasNewerLogs(db())).toBe(false);
    await db().entry.updateMany({ where: { sequence: 2 }, data: { format: 99 } });
    expect(await hasNewerLogs(db())).toBe(true);
  });
});
