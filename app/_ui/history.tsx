import clsx from "clsx";
import type { ReactNode } from "react";
import type { JournalItem } from "@/lib/tables/journal";
import { Empty, Scroller } from "./scroller";
import { PhraseText } from "./seats";

export function History({ journal }: { journal: JournalItem[] }): ReactNode {
  const lines = journal.filter((item) => item.kind === "line");
  if (lines.length === 0) return <Empty>What happens at the table is written here.</Empty>;
  return (
    <Scroller label="History">
      {lines.map(({ text, topic }, index) => (
        <li
          key={index}
          className={clsx(
            "text-[13px] leading-snug wrap-anywhere",
            topic === "detail" && "text-soft",
            topic === "milestone" && "rounded-md bg-well px-2 py-1",
          )}
        >
          <PhraseText phrase={text} />
        </li>
      ))}
    </Scroller>
  );
}
