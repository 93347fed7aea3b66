import type { Reader } from "@/lib/analysis/measures/known";
import { whoAll } from "@/lib/engine/phrase";
import type { Table } from "@/lib/tables/table";
import type { FeedItem } from "./console-screen";
import { insightOf } from "./table-insight";

/** For each topic, so that a filter on a rare one is not emptied by a common one. */
const KEPT = 30;

type Keyed = [key: string, item: FeedItem];

function linesOf({ number: table, journal }: Table, reader: Reader, from: number): Keyed[] {
  return journal
    .of(reader)
    .slice(from)
    .flatMap((item, offset): Keyed[] => {
      if (item.kind !== "line") return [];
      const index = from + offset;
      const { topic, text, at, lineup } = item;
      return [[`${table}.${index}`, { topic, text, at, lineup, table, index }]];
    });
}

/** Moments and observed coalitions. Their keys hold no wording, since bookmarks keep them. */
export function findingsOf(table: Table, reader: Reader): Keyed[] {
  const { number } = table;
  const { moments, coalitions } = insightOf(table, reader);
  // What is read out of an entry comes after that entry's own lines.
  const last = { table: number, index: Number.MAX_SAFE_INTEGER };
  return [
    ...moments.map(({ kind, title, text, at, lineup }, index): Keyed => [
      `${number}.${kind}.${index}`,
      { topic: "moment", title, text, at, lineup, ...last },
    ]),
    ...coalitions
      .filter(({ kind }) => kind === "observed")
      .map(({ members, at, lineup }): Keyed => [
        `${number}.observed.${members.join("-")}`,
        {
          topic: "coalition",
          text: `${whoAll(members)} seem to be acting together.`,
          at,
          lineup,
          ...last,
        },
      ]),
  ];
}

function latest(items: Keyed[]): Keyed[] {
  const counts = new Map<FeedItem["topic"], number>();
  return items
    .sort(([, a], [, b]) => b.at - a.at || b.index - a.index || a.table - b.table)
    .filter(([, { topic }]) => {
      const count = (counts.get(topic) ?? 0) + 1;
      counts.set(topic, count);
      return topic !== "detail" && count <= KEPT;
    });
}

/** An activity's latest lines for one reader, and how far each table's journal has been read. */
interface Digest {
  lines: Keyed[];
  read: Map<Table, number>;
}

const digests = new WeakMap<object, Partial<Record<Reader, Digest>>>();

/** The latest items of an activity's tables. It reads only the lines that are new since it last did. */
export function feedOf(
  activity: object,
  tables: Table[],
  reader: Reader,
): Record<string, FeedItem> {
  const byReader = digests.get(activity) ?? {};
  digests.set(activity, byReader);
  const digest: Digest = (byReader[reader] ??= { lines: [], read: new Map() });
  const added = tables.flatMap((table) => {
    const from = digest.read.get(table) ?? 0;
    digest.read.set(table, table.journal.of(reader).length);
    return linesOf(table, reader, from);
  });
  digest.lines = latest([...added, ...digest.lines]);
  const findings = tables.flatMap((table) => findingsOf(table, reader));
  return Object.fromEntries(latest([...digest.lines, ...findings]));
}
