import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { messagesIn } from "@/app/_ui/table/journal-parts";
import { MessageLine } from "@/app/_ui/table/messages";
import { Empty, Scroller } from "@/app/_ui/controls/scroller";
import type { WatchedTable } from "@/lib/live/console/console-screen";
import type { JournalItem } from "@/lib/tables/journal";
import { useConsole } from "../../console";

export function Talk({
  table,
  journal,
}: {
  table: WatchedTable;
  journal: JournalItem[];
}): ReactNode {
  const { secretsUntil } = useConsole();
  const messages = messagesIn(journal);
  const userTexts = Object.entries(table.userTexts);
  return (
    <>
      {messages.length === 0 ? (
        <Empty>Nothing has been written to the table yet.</Empty>
      ) : (
        <Scroller label="Talk" items={messages}>
          {(message) => (
            <MessageLine key={message.id} message={message}>
              <Remove table={table.id} message={message.id} />
            </MessageLine>
          )}
        </Scroller>
      )}
      {userTexts.length > 0 && (
        <details className="border-t px-1 pt-2 text-sm">
          <summary className="text-xs text-soft">Alliance names and other typed text</summary>
          <ul className="max-h-40 overflow-y-auto">
            {userTexts.map(([label, text]) => (
              <li key={label} className="flex items-center justify-between gap-2 wrap-anywhere">
                <span>{text}</span>
                <Remove table={table.id} message={label} />
              </li>
            ))}
          </ul>
        </details>
      )}
      {secretsUntil === null && (
        <p className="px-1 text-xs text-soft">Show secrets to read private talk too.</p>
      )}
    </>
  );
}

function Remove({ table, message }: { table: string; message: string }): ReactNode {
  const { control } = useConsole();
  return (
    <ConfirmButton
      tone="quiet"
      size="small"
      aria-label="Remove message"
      title="Remove message"
      question="Remove this message?"
      consequence="It goes from every screen, and cannot be brought back."
      confirmLabel="Remove"
      onConfirm={() => void control(table, { type: "remove-message", message })}
    >
      <Trash2 />
    </ConfirmButton>
  );
}
