import { pick } from "es-toolkit";
import { z } from "zod";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { findingsOf } from "./feed";
import { isSameLine, type Bookmark, type KeyedLine, type LineRef } from "@/lib/tables/bookmark";
import type { Table } from "@/lib/tables/table";
import type { Reader } from "@/lib/analysis/measures/known";
import type { WatchedTable } from "./console-screen";
import { noteSchema } from "@/lib/tables/requests";
import type { LiveSession } from "@/lib/sessions/live-session";

export const bookmarkSchema = z.object({
  table: z.string(),
  line: z.object({ at: z.number(), text: z.string() }),
  /** Null takes the bookmark away. */
  note: noteSchema.nullable(),
});

export function bookmark(
  session: LiveSession,
  { table: tableId, line, note }: z.infer<typeof bookmarkSchema>,
): Promise<Result> {
  return session.change(async (writer) => {
    const table = session.tables.find(({ table }) => table.id === tableId)?.table;
    if (!table) return refuse("That table belongs to an earlier game.");
    const found =
      bookmarksAt(table, "instructor").find((each) => isSameLine(each, line)) ??
      findLine(table, line);
    if (!found) return refuse("That line is not in this table’s history.");
    await writer.saveBookmarks((store) =>
      note === null
        ? store.removeBookmark(table, found.key)
        : store.saveBookmark(table, { ...found, note }),
    );
    return DONE;
  });
}

export function findLine(table: Table, line: LineRef): KeyedLine | undefined {
  return [
    ...table.journal.lines.values(),
    ...findings(table, "public"),
    ...findings(table, "instructor"),
  ]
    .sort((a, b) => Number(a.secret) - Number(b.secret))
    .find((each) => isSameLine(each, line));
}

export function shownBookmarks(table: Table, reader: Reader): WatchedTable["bookmarks"] {
  return bookmarksAt(table, reader).map((each) => ({
    ...pick(each, ["at", "text", "note"]),
    lineup: table.occupancy.lineupAtTime(each.at),
  }));
}

function bookmarksAt(table: Table, reader: Reader): Bookmark[] {
  return table.bookmarks
    .filter(({ secret }) => !secret || reader === "instructor")
    .map((kept) => {
      if (table.journal.lines.has(kept.key)) return kept;
      const now = findings(table, kept.secret ? "instructor" : "public");
      return { ...kept, ...now.find(({ key }) => key === kept.key) };
    });
}

/** A finding is read out of many events, so its key is its entry and its name in the feed. */
function findings(table: Table, reader: Reader): KeyedLine[] {
  const lines = [...table.journal.lines.values()];
  return findingsOf(table, reader).map(([name, { at, text }]) => {
    const entry = parseInt(lines.find((line) => line.at === at)?.key ?? "0");
    return { key: `${entry} ${name} ${reader}`, at, text, secret: reader === "instructor" };
  });
}
