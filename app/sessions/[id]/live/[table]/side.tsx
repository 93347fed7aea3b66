import { useState, type ReactNode } from "react";
import { History } from "@/app/_ui/table/history";
import { Tabs } from "@/app/_ui/controls/tabs";
import type { WatchedTable } from "@/lib/live/console/console-screen";
import { useConsole } from "../../console";
import { BookmarkButton, Bookmarking } from "../bookmark-button";
import { Players } from "./side-players";
import { Talk } from "./side-talk";

const TABS = [
  { key: "history", label: "History" },
  { key: "talk", label: "Talk" },
  { key: "players", label: "Players" },
] as const;

export function Side({ table }: { table: WatchedTable }): ReactNode {
  const { journal } = useConsole();
  const [tab, setTab] = useState<(typeof TABS)[number]["key"]>("history");
  return (
    <aside className="panel flex shrink-0 flex-col gap-2 p-2 max-lg:h-[28rem] lg:w-76">
      <Tabs
        label="About this table"
        tabs={TABS.filter(({ key }) => key !== "talk" || !table.onPaper)}
        current={tab}
        onPick={setTab}
      />
      {tab === "history" && journal && (
        <Bookmarking>
          <History
            journal={journal}
            after={(line) => <BookmarkButton table={table} line={line} />}
          />
        </Bookmarking>
      )}
      {tab === "talk" && journal && <Talk table={table} journal={journal} />}
      {tab === "players" && <Players table={table} />}
    </aside>
  );
}
