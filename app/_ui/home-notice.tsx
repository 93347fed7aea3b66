import { House } from "lucide-react";
import type { ReactNode } from "react";

/** Shown before homework is set. Its children say what to do instead. */
export function HomeNotice({ children }: { children: ReactNode }): ReactNode {
  return (
    <div role="note" className="flex gap-3 rounded-lg border bg-well p-3 text-sm">
      <House className="mt-0.5 size-4 shrink-0" />
      <div className="flex min-w-0 flex-col items-start gap-2">
        <p>
          <strong>Students cannot reach this computer from home.</strong> Its address works only on
          the network that it is on, and only while the app is running.
        </p>
        {children}
      </div>
    </div>
  );
}
