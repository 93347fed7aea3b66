import { expect, onTestFinished, test, vi } from "vitest";
import { bookmarkMarks } from "@/lib/analysis/table/bookmarks";
import { keyOldBookmarks } from "@/lib/archive/old-bookmarks";
import { readMigrations } from "@/lib/db/migration-files.js";
import { bookmark, shownBookmarks } from "@/lib/live/console/bookmarks";
import { findingsOf } from "@/lib/live/console/feed";
import { LiveSessions } from "@/lib/sessions/live-sessions";
import { Journal } from "@/lib/tables/journal";
import { namelessRecordOf } from "@/lib/tables/records";
import { restoreFixture, valueOf } from "../fixtures/stored";
import { describeOnDatabase } from "../support/database/databases";
import { TestClass } from "../tables/test-class";
import { contentsOf, edited, fixture, importBytes } from "./files";

const ON_A_LINE = { key: expect.stringMatching(/^[12]\.\d+$/), note: "Start here." };

/** As a later release might, whatever the game. */
function rewordEveryLine() {
  const { addLine } = Journal.prototype;
  const spy = vi.spyOn(Journal.prototype, "addLine");
  spy.mockImplementation(function (this: Journal, place, lineFor) {
    addLine.call(this, place, (viewer) => {
      const line = lineFor(viewer);
      return line && { ...line, text: `Reworded: ${line.text}` };
    });
  });
  onTestFinished(() => spy.mockRestore());
}

describeOnDatabase("bookmarks", (db) => {
  async function tablesOf(sessionId: string) {
    const sessions = new LiveSessions(db());
    onTestFinished(() => sessions.close());
    return (await sessions.find(sessionId))!.tables.map(({ table }) => table);
  }

  test("those in a backup of 0.1.0 get keys, and then follow a reworded line", async () => {
    await restoreFixture(db(), "0.1.0");
    const { length } = contentsOf(fixture("backup", "0.1.0")).rowsOf("Bookmark");
    await keyOldBookmarks(db());
    expect(length).toBeGreaterThan(0);
    expect(await db().bookmark.findMany()).toMatchObject(Array(length).fill(ON_A_LINE));

    rewordEveryLine();
    const { sessionId } = await db().activity.findFirstOrThrow({ where: { game: "promotion" } });
    const [table] = await tablesOf(sessionId);
    expect(bookmarkMarks(table!.game, namelessRecordOf(table!), table!.bookmarks)).toMatchObject([
      { step: 1, text: expect.stringMatching(/^Reworded: /), note: "Start here." },
    ]);
  });

  test("those in a database of 0.1.0 get keys", async () => {
    await restoreFixture(db(), "0.1.0");
    const before = await db().bookmark.count();
    const { sql } = readMigrations().find(({ name }) => name.endsWith("bookmark-keys"))!;
    const backTo010 = `ALTER TABLE "Bookmark" DROP "key", ADD PRIMARY KEY ("tableId", "at", "text")`;
    const statements = sql.split(";\n").filter((each) => each.includes('"Bookmark"'));
    for (const each of [backTo010, ...statements]) await db().$executeRawUnsafe(each);
    await keyOldBookmarks(db());
    expect(await db().bookmark.findMany()).toMatchObject(Array(before).fill(ON_A_LINE));
  });

  test("in a session file, one whose line is not found keeps its note, time and words", async () => {
    await restoreFixture(db(), "0.1.0");
    const file = edited(fixture("promotion", "0.1.0"), ({ rowsOf }) => {
      rowsOf("Bookmark")[0]!.text = "Words that no line has now.";
    });
    const at = Date.parse(contentsOf(file).rowsOf("Bookmark")[0]!.at as string);
    const tables = await tablesOf(valueOf(await importBytes(db(), file)));
    const kept = tables.flatMap(({ bookmarks }) => bookmarks);
    expect(kept.sort((a, b) => a.key.localeCompare(b.key))).toMatchObject([
      ON_A_LINE,
      { at, text: "Words that no line has now.", note: "Start here." },
    ]);
  });

  test("a moment can be bookmarked, edited and let go, and no browser is sent its key", async () => {
    const game = await TestClass.playing(db());
    await game.request(1, { type: "alliance", act: { type: "propose", to: [2], secret: false } });
    const { id } = game.table.match.alliances.view(2)[0]!;
    valueOf(await game.request(2, { type: "alliance", act: { type: "accept", alliance: id } }));
    const { at, text } = findingsOf(game.table, "public")[0]![1];
    const mark = (note: string | null) =>
      bookmark(game.session, { table: game.table.id, line: { at, text }, note });
    await mark("First");
    await db().bookmark.updateMany({ data: { text: "An earlier wording." } });
    await game.restart();
    await mark("Second");
    expect(shownBookmarks(game.table, "public")).toEqual([{ at, text, note: "Second", lineup: 0 }]);
    await mark(null);
    expect(game.table.bookmarks).toEqual([]);
  });
});
