import { z } from "zod";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { itemsOf } from "./feed";
import { isSameLine } from "@/lib/tables/bookmark";
import { noteSchema } from "@/lib/tables/requests";
import type { LiveSession } from "@/lib/sessions/live-session";

export const bookmarkSchema = z.object({
  table: z.string(),
  line: z.object({ at: z.number(), text: z.string() }),
  /** Null takes the bookmark away. */
  note: noteSchema.nullable(),
});

export async function bookmark(
  session: LiveSession,
  { table: tableId, line, note }: z.infer<typeof bookmarkSchema>,
): Promise<Result> {
  const table = session.tables.find(({ table }) => table.id === tableId)?.table;
  if (!table) return refuse("That table belongs to an earlier game.");
  const isToldTo = (reader: "public" | "instructor"): boolean =>
    itemsOf(table, reader).some(([, item]) => isSameLine(item, line));
  const kept = table.bookmarks.find((each) => isSameLine(each, line));
  if (!kept && !isToldTo("public") && !isToldTo("instructor"))
    return refuse("That line is not in this table’s history.");

  const secret = kept?.secret ?? !isToldTo("public");
  await session.change((writer) =>
    writer.saveBookmarks((store) =>
      note === null
        ? store.removeBookmark(table, line)
        : store.saveBookmark(table, { ...line, note, secret }),
    ),
  );
  return DONE;
}
