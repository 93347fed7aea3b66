"use client";

import clsx from "clsx";
import {
  ArrowLeftRight,
  Bookmark,
  Flag,
  Handshake,
  Layers,
  Sparkles,
  Users,
  Vote,
  type LucideIcon,
} from "lucide-react";
import { Link } from "@/app/_ui/controls/link";
import { createElement, useState, type ReactNode } from "react";
import { Empty } from "@/app/_ui/controls/scroller";
import { PhraseText } from "@/app/_ui/table/seats";
import { useHeld } from "@/app/_ui/hooks/use-held";
import { formatDate } from "@/lib/engine/dates";
import type { FeedItem, WatchedActivity, WatchedTable } from "@/lib/live/console/console-screen";
import { useConsole } from "../console";
import { useSettings } from "../settings/settings";
import { BookmarkButton, Bookmarking } from "./bookmark-button";
import { Watched } from "./watched";

const SHOWN = 40;
/** With more tables than this, plays come too fast to read and hide everything else. */
const FEW_TABLES = 3;

type Item = Omit<FeedItem, "topic"> & { topic: FeedItem["topic"] | "bookmark" };

const FILTERS = {
  Highlights: ["moment", "coalition", "promise", "trade", "vote"],
  Everything: ["moment", "coalition", "promise", "trade", "vote", "play", "milestone"],
  Bookmarks: ["bookmark"],
} satisfies Record<string, Item["topic"][]>;

type Filter = keyof typeof FILTERS;

const ICONS: Partial<Record<Item["topic"], LucideIcon>> = {
  moment: Sparkles,
  coalition: Users,
  promise: Handshake,
  trade: ArrowLeftRight,
  vote: Vote,
  milestone: Flag,
  bookmark: Bookmark,
};

function itemsFor({ feed, tables }: WatchedActivity, filter: Filter): [string, Item][] {
  const bookmarks = tables.flatMap(({ number, bookmarks }) =>
    bookmarks.map(({ at, text, note, lineup }, index): [string, Item] => [
      `${number}.bookmark.${index}`,
      { topic: "bookmark", title: note, text, at, lineup, table: number, index },
    ]),
  );
  const topics: Item["topic"][] = FILTERS[filter];
  const items = [...Object.entries<Item>(feed), ...bookmarks].filter(([, { topic }]) =>
    topics.includes(topic),
  );
  const isRetold = (line: Item): boolean =>
    items.some(
      ([, { topic, table, at, text }]) =>
        topic === "moment" &&
        table === line.table &&
        at === line.at &&
        (text === line.text || line.topic === "coalition"),
    );
  return items
    .filter(([, item]) => item.topic === "moment" || !isRetold(item))
    .sort(([, a], [, b]) => b.at - a.at || b.index - a.index)
    .slice(0, filter === "Bookmarks" ? undefined : SHOWN);
}

export function Feed({ activity }: { activity: WatchedActivity }): ReactNode {
  const { secretsUntil } = useConsole();
  const [filter, setFilter] = useState<Filter>(
    activity.tables.length > FEW_TABLES ? "Highlights" : "Everything",
  );
  // Secrets lapse on time, even under the pointer.
  const [items, holding] = useHeld(
    itemsFor(activity, filter),
    `${activity.number} ${filter} ${secretsUntil}`,
  );

  return (
    <aside
      aria-label="Feed"
      className="panel flex shrink-0 flex-col gap-1.5 p-2 max-lg:h-[28rem] lg:w-76"
    >
      <div
        role="group"
        aria-label="Show in the feed"
        className="grid grid-cols-3 gap-0.5 rounded-lg bg-well p-0.5"
      >
        {(Object.keys(FILTERS) as Filter[]).map((name) => (
          <button
            key={name}
            aria-pressed={name === filter}
            onClick={() => setFilter(name)}
            className={clsx(
              "h-7 rounded-md text-xs font-medium max-lg:h-10",
              name === filter ? "bg-card shadow-card" : "text-soft hover:text-ink",
            )}
          >
            {name}
          </button>
        ))}
      </div>
      {items.length === 0 && (
        <Empty>
          {filter === "Bookmarks"
            ? "Click the ribbon beside any line to keep it for the debrief."
            : "Deals, alliances and votes appear here as they happen."}
        </Empty>
      )}
      <Bookmarking>
        <ol className="min-h-0 divide-y divide-line/60 overflow-y-auto" {...holding}>
          {items.map(([key, item]) => {
            const table = activity.tables.find(({ number }) => number === item.table);
            return table && <FeedLine key={key} table={table} item={item} />;
          })}
        </ol>
      </Bookmarking>
    </aside>
  );
}

function FeedLine({ table, item }: { table: WatchedTable; item: Item }): ReactNode {
  const { timeZone } = useSettings();
  const { id } = useConsole();
  return (
    <li
      className={clsx(
        "group flex gap-2 px-1 py-1.5 text-[13px] leading-snug",
        item.topic === "moment" && "bg-accent/10",
      )}
    >
      <Link
        href={`/sessions/${id}/live/${table.number}`}
        aria-label={`Open table ${table.number}`}
        title={`Open table ${table.number}`}
        className="flex h-8 w-12 shrink-0 flex-col items-center justify-center rounded-md bg-well text-[10px] font-semibold whitespace-nowrap"
      >
        {createElement(ICONS[item.topic] ?? Layers, { className: "size-3 text-soft" })}
        <span>{`Table ${table.number}`}</span>
      </Link>
      <p className="min-w-0 flex-1 pt-0.5 wrap-anywhere">
        {item.title && <strong className="block">{item.title}</strong>}
        <Watched table={table}>
          <PhraseText phrase={item.text} lineup={item.lineup} />
        </Watched>
      </p>
      <div className="flex shrink-0 flex-col items-center">
        <BookmarkButton table={table} line={item} />
        <time suppressHydrationWarning className="text-[10px] text-soft tabular-nums">
          {formatDate(item.at, "time", timeZone)}
        </time>
      </div>
    </li>
  );
}
