import clsx from "clsx";
import type { ReactNode } from "react";
import { PhraseText } from "@/app/_ui/table/seats";
import type { WatchedTable } from "@/lib/live/console/console-screen";
import type { FlaggedMoment } from "@/lib/live/console/table-insight";
import { BookmarkButton, Bookmarking } from "../bookmark-button";
import { isBreach } from "../table-relationships";
import { Nothing, Overflow, Panel } from "./panel";

export function Moments({
  table,
  moments,
}: {
  table: WatchedTable;
  moments: FlaggedMoment[];
}): ReactNode {
  const rows = moments.map((moment, index) => (
    <li key={index} className="group flex items-start gap-2 py-1">
      <span className="w-4 shrink-0 pt-px text-xs text-soft tabular-nums">{moment.turn}</span>
      <p className="min-w-0 flex-1 wrap-anywhere">
        <strong className={clsx(isBreach(moment) && "text-bad")}>{`${moment.title}. `}</strong>
        <PhraseText phrase={moment.text} lineup={moment.lineup} />
      </p>
      <BookmarkButton table={table} line={moment} />
    </li>
  ));
  return (
    <Panel title="Moments">
      {rows.length === 0 ? (
        <Nothing>What is worth teaching from is flagged here.</Nothing>
      ) : (
        <Overflow>
          <Bookmarking>
            <ol className="divide-y">{rows.toReversed()}</ol>
          </Bookmarking>
        </Overflow>
      )}
    </Panel>
  );
}
