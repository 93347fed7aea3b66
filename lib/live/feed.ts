import type { Topic } from "@/lib/engine/phrase";
import type { Viewer } from "@/lib/engine/seat";
import type { Table } from "@/lib/tables/table";
import type { FeedItem } from "./console-screen";

/** For each topic, so that a filter on a rare one is not emptied by a common one. */
const KEPT = 30;
/** How far back in each table's history the feed looks. */
const REACH = 300;

/** The latest lines of all tables. */
export function feedOf(tables: Table[], viewer: Viewer): Record<string, FeedItem> {
  const lines = tables.flatMap((table) => {
    const items = table.journal.of(viewer);
    const from = Math.max(0, items.length - REACH);
    return items
      .slice(from)
      .flatMap((item, offset) =>
        item.kind === "line" && item.topic !== "detail"
          ? [{ item, table: table.number, index: from + offset }]
          : [],
      );
  });
  lines.sort((a, b) => b.item.at - a.item.at || b.index - a.index);

  const counts = new Map<Topic, number>();
  const feed: Record<string, FeedItem> = {};
  for (const { item, table, index } of lines) {
    const { text, topic, at } = item;
    const count = (counts.get(topic) ?? 0) + 1;
    counts.set(topic, count);
    if (count <= KEPT) feed[`${table}.${index}`] = { text, topic, at, table, index };
  }
  return feed;
}
