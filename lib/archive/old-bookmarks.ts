// Release 0.1.0 knew a bookmark's line by its time and its words. Finding that line takes the game's
// rules, so a migration or a file's upgrade only marks such a bookmark, and this gives it its key.

import type { Database } from "@/lib/db/database";
import { findLine } from "@/lib/live/console/bookmarks";
import { log } from "@/lib/log";
import { readActivity } from "@/lib/sessions/session-writer";
import { TableStore } from "@/lib/tables/log/store";

export const OLD_KEY = "old ";

/** One whose line is not found keeps its note, its time and its words. */
export async function keyOldBookmarks(db: Database): Promise<void> {
  const where = { tables: { some: { bookmarks: { some: { key: { startsWith: OLD_KEY } } } } } };
  for (const row of await db.activity.findMany({ where })) {
    try {
      for (const table of (await readActivity(new TableStore(db), row)).tables)
        for (const old of table.bookmarks.filter(({ key }) => key.startsWith(OLD_KEY))) {
          const key = findLine(table, old)?.key ?? old.key.replace(OLD_KEY, "lost ");
          await db.bookmark.updateMany({
            where: { tableId: table.id, key: old.key },
            data: { key },
          });
        }
    } catch (error) {
      log.warn({ error, activity: row.id }, "Some bookmarks were left as they were stored.");
    }
  }
}
