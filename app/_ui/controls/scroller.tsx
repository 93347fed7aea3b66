import type { ReactNode } from "react";

/** A list that stays at its newest end unless the reader scrolls back. A reversed column does that. */
export function Scroller({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div
      role="log"
      aria-live="off"
      aria-label={label}
      tabIndex={0}
      className="flex min-h-0 flex-1 flex-col-reverse overflow-y-auto rounded-lg px-1.5"
    >
      <ol className="mb-auto flex flex-col gap-1.5 py-1 text-sm">{children}</ol>
    </div>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="m-auto px-4 py-6 text-center text-sm text-balance text-soft">{children}</p>;
}
