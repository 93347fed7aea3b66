"use client";

import { Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { ConfirmButton } from "@/app/_ui/confirm-button";
import { History } from "@/app/_ui/history";
import { MessageLine, messagesIn } from "@/app/_ui/messages";
import { Empty, Scroller } from "@/app/_ui/scroller";
import { Tabs } from "@/app/_ui/tabs";
import type { WatchedTable } from "@/lib/live/console-screen";
import type { JournalItem } from "@/lib/tables/journal";
import { useConsole } from "../../console";
import { BookmarkButton, Bookmarking } from "../bookmark-button";
import { Players } from "./side-players";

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
      <Tabs label="About this table" tabs={[...TABS]} current={tab} onPick={setTab} />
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

function Talk({ table, journal }: { table: WatchedTable; journal: JournalItem[] }): ReactNode {
  const { control, secretsUntil } = useConsole();
  const messages = messagesIn(journal);
  return (
    <>
      {messages.length === 0 ? (
        <Empty>Nothing has been written to the table yet.</Empty>
      ) : (
        <Scroller label="Talk">
          {messages.map((message) => (
            <MessageLine key={message.id} message={message}>
              <ConfirmButton
                tone="quiet"
                size="small"
                aria-label="Remove message"
                title="Remove message"
                question="Remove this message?"
                consequence="It goes from every screen, and cannot be brought back."
                confirmLabel="Remove"
                onConfirm={() =>
                  void control(table.id, { type: "remove-message", message: message.id })
                }
              >
                <Trash2 />
              </ConfirmButton>
            </MessageLine>
          ))}
        </Scroller>
      )}
      {secretsUntil === null && (
        <p className="px-1 text-xs text-soft">Show secrets to read private talk too.</p>
      )}
    </>
  );
}
