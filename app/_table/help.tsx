import type { ReactNode } from "react";
import { Dialog } from "@/app/_ui/dialog";

export interface KeyHelp {
  keys: string;
  does: string;
}

export function Help({ keys, onClose }: { keys: KeyHelp[]; onClose: () => void }): ReactNode {
  return (
    <Dialog title="Help" onClose={onClose}>
      <ul className="list-disc space-y-1 pl-5 text-sm">
        <li>The yellow bar means that the table is waiting for you.</li>
        <li>If you reload, or lose the connection, you come back to the same seat.</li>
        <li>Stuck? Raise your hand, at the top, and the instructor is told.</li>
      </ul>
      <h3 className="eyebrow mt-5 mb-2">Keys</h3>
      <dl className="grid grid-cols-[auto_1fr] items-center gap-x-4 gap-y-1.5 text-sm">
        {[...keys, { keys: "?", does: "Show this help" }].map(({ keys, does }) => (
          <div key={keys} className="contents">
            <dt>
              <kbd className="rounded border bg-well px-1.5 py-0.5 font-sans text-xs">{keys}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
