import type { Reader } from "@/lib/debrief/measures/known";
import { whoAll } from "@/lib/engine/phrase";
import type { Table } from "@/lib/tables/table";
import type { FeedItem } from "./console-screen";
import { insightOf, perSequence } from "./table-insight";

/** For each topic, so that a filter on a rare one is not emptied by a common one. */
const KEPT = 30;

type Keyed = [key: string, item: FeedItem];

/** Every line, moment and observed coalition of one table. */
export function itemsOf(table: Table, reader: Reader): Keyed[] {
  const { number } = table;
  const { moments, coalitions } = insightOf(table, reader);
  const journal = table.journal.of(reader);
  // What is read out of an entry comes after that entry's own lines.
  const last = { table: number, index: Number.MAX_SAFE_INTEGER };
  return [
    ...journal.flatMap((item, index): Keyed[] =>
      item.kind === "line"
        ? [
            [
              `${number}.${index}`,
              { topic: item.topic, text: item.text, at: item.at, table: number, index },
            ],
          ]
        : [],
    ),
    ...moments.map(({ title, text, at }, index): Keyed => [
      `${number}.moment.${index}`,
      { topic: "moment", title, text, at, ...last },
    ]),
    ...coalitions
      .filter(({ kind }) => kind === "observed")
      .map(({ members, at }): Keyed => [
        `${number}.observed.${members.join("-")}`,
        { topic: "coalition", text: `${whoAll(members)} seem to be acting together.`, at, ...last },
      ]),
  ];
}

function latest(items: Keyed[]): Keyed[] {
  const counts = new Map<FeedItem["topic"], number>();
  return items
    .sort(([, a], [, b]) => b.at - a.at || b.index - a.index)
    .filter(([, { topic }]) => {
      const count = (counts.get(topic) ?? 0) + 1;
      counts.set(topic, count);
      return topic !== "detail" && count <= KEPT;
    });
}

const latestAt = perSequence((table, reader) => latest(itemsOf(table, reader)));

/** The latest items of all tables. */
export function feedOf(tables: Table[], reader: Reader): Record<string, FeedItem> {
  return Object.fromEntries(latest(tables.flatMap((table) => latestAt(table, reader))));
}
