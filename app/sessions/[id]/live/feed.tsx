"use client";

import {
  ArrowLeftRight,
  Flag,
  Layers,
  SlidersHorizontal,
  Vote,
  type LucideIcon,
} from "lucide-react";
import Link from "next/link";
import { createElement, useState, type ReactNode } from "react";
import { Empty } from "@/app/_ui/scroller";
import { PhraseText } from "@/app/_ui/seats";
import { Tabs } from "@/app/_ui/tabs";
import type { Topic } from "@/lib/engine/phrase";
import type { WatchedActivity } from "@/lib/live/console-screen";
import { useConsole } from "../console";
import { Watched } from "./watched";

const SHOWN = 40;

const FILTERS = [
  { key: "all", label: "All" },
  { key: "play", label: "Plays" },
  { key: "trade", label: "Trades" },
  { key: "vote", label: "Votes" },
] as const;

const ICONS: Partial<Record<Topic, LucideIcon>> = {
  trade: ArrowLeftRight,
  vote: Vote,
  milestone: Flag,
  control: SlidersHorizontal,
};

export function Feed({ activity }: { activity: WatchedActivity }): ReactNode {
  const { id } = useConsole();
  const [filter, setFilter] = useState<(typeof FILTERS)[number]["key"]>("all");
  const items = Object.entries(activity.feed)
    .filter(([, { topic }]) => (filter === "all" ? topic !== "control" : topic === filter))
    .sort(([, a], [, b]) => b.at - a.at || b.index - a.index)
    .slice(0, SHOWN);

  return (
    <aside aria-label="Feed" className="panel flex shrink-0 flex-col gap-1 p-2 max-lg:h-96 lg:w-76">
      <Tabs label="Show in the feed" tabs={[...FILTERS]} current={filter} onPick={setFilter} />
      {items.length === 0 && (
        <Empty>Nothing of this kind yet. It appears here as it happens.</Empty>
      )}
      <ol className="min-h-0 divide-y divide-line/60 overflow-y-auto">
        {items.map(([key, { table: number, text, topic }]) => {
          const table = activity.tables[number - 1];
          return (
            table && (
              <li
                key={key}
                className="flex animate-rise gap-2 px-1 py-1.5 text-[13px] leading-snug"
              >
                <Link
                  href={`/sessions/${id}/live/${number}`}
                  prefetch={false}
                  aria-label={`Open table ${number}`}
                  className="flex h-6 w-11 shrink-0 items-center justify-center gap-1 rounded-md bg-well text-xs font-semibold"
                >
                  {createElement(ICONS[topic] ?? Layers, { className: "size-3 text-soft" })}
                  {number}
                </Link>
                <p className="min-w-0 pt-0.5 wrap-anywhere">
                  <Watched table={table}>
                    <PhraseText phrase={text} />
                  </Watched>
                </p>
              </li>
            )
          );
        })}
      </ol>
    </aside>
  );
}
