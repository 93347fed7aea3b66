import type { ReactNode } from "react";

interface PanelProps {
  title: string;
  /** Shown in place of the title. */
  heading?: string;
  /** Shown at the end of the title's line. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, heading = title, aside, children }: PanelProps): ReactNode {
  return (
    <section aria-label={title} className="panel flex min-h-0 min-w-0 flex-col gap-1.5 px-3 py-2">
      <header className="flex min-h-5 shrink-0 items-center justify-between gap-x-3">
        <h2 className="eyebrow whitespace-nowrap">{heading}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** What does not fit in a panel scrolls inside it. */
export function Overflow({ children }: { children: ReactNode }): ReactNode {
  return (
    <div
      tabIndex={0}
      className="relative -mx-1 min-h-0 flex-1 overflow-auto rounded px-1 text-[13px] leading-snug max-lg:max-h-[28rem]"
    >
      {children}
    </div>
  );
}

export function Nothing({ children }: { children: ReactNode }): ReactNode {
  return <p className="m-auto py-2 text-center text-[13px] text-balance text-soft">{children}</p>;
}
