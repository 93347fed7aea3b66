import type { ReactNode } from "react";
import { useTable } from "@/app/_games/screens";
import { setSwitch, useSwitch } from "@/app/_ui/hooks/device-switch";
import { usePhone } from "./phone/use-phone";

export interface KeyHelp {
  keys: string;
  does: string;
}

export default function Help({ keys }: { keys: KeyHelp[] }): ReactNode {
  const { practice, onPaper } = useTable();
  const phone = usePhone();
  const shortcuts = useSwitch("shortcuts");
  return (
    <>
      <ul className="list-disc space-y-1 pl-5 text-sm">
        <li>The yellow bar means that the table is waiting for you.</li>
        {practice ? (
          <li>A practice has no timers, and you need not do as the coach says.</li>
        ) : (
          <>
            <li>If you reload, or lose the connection, you come back to the same seat.</li>
            <li>
              Stuck? Raise your hand, {phone ? "in the menu" : "at the top"}, and the instructor is
              told.
            </li>
            {!onPaper && (
              <li>
                If you need longer to answer, the instructor can lengthen your table’s timers.
              </li>
            )}
          </>
        )}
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
      <label className="mt-4 flex min-h-6 items-center gap-2 text-sm">
        <input
          type="checkbox"
          checked={shortcuts}
          onChange={({ target }) => setSwitch("shortcuts", target.checked)}
        />
        Use the letter and number keys. Without them, Tab and Enter do everything.
      </label>
    </>
  );
}
