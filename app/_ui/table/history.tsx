import clsx from "clsx";
import type { ReactNode } from "react";
import type { JournalItem, LineItem } from "@/lib/tables/journal";
import { Empty, Scroller } from "../controls/scroller";
import { linesIn } from "./journal-parts";
import { PhraseText } from "./seats";

interface HistoryProps {
  journal: JournalItem[];
  /** Something to put at the end of each line. */
  after?: (line: LineItem) => ReactNode;
}

export function History({ journal, after }: HistoryProps): ReactNode {
  const lines = linesIn(journal);
  if (lines.length === 0) return <Empty>What happens at the table is written here.</Empty>;
  return (
    <Scroller label="History" items={lines}>
      {(line, index) => (
        <li
          key={index}
          className={clsx(
            "group flex items-start justify-between gap-1 text-[13px] leading-snug wrap-anywhere",
            line.topic === "detail" && "text-soft",
            line.topic === "milestone" && "rounded-md bg-well px-2 py-1",
          )}
        >
          <PhraseText phrase={line.text} lineup={line.lineup} />
          {after?.(line)}
        </li>
      )}
    </Scroller>
  );
}
