"use client";

import clsx from "clsx";
import type { ReactNode } from "react";

interface TabsProps<Key extends string> {
  label: string;
  tabs: { key: Key; label: string; badge?: number }[];
  current: Key;
  onPick: (key: Key) => void;
}

/** How many things wait behind a tab. */
export function Badge({ count, className }: { count: number; className?: string }): ReactNode {
  if (count === 0) return null;
  return (
    <span
      className={clsx(
        "min-w-4 animate-pop rounded-full bg-accent px-1 text-[11px] leading-4 text-on-accent",
        className,
      )}
    >
      {count}
    </span>
  );
}

/** A row of choices of what to show below it. */
export function Tabs<Key extends string>({
  label,
  tabs,
  current,
  onPick,
}: TabsProps<Key>): ReactNode {
  return (
    <div role="group" aria-label={label} className="flex shrink-0 gap-0.5 rounded-lg bg-well p-0.5">
      {tabs.map(({ key, label, badge = 0 }) => (
        <button
          key={key}
          type="button"
          aria-pressed={key === current}
          onClick={() => onPick(key)}
          className={clsx(
            "flex min-h-7 flex-auto items-center justify-center gap-1 rounded-md px-1.5 text-[13px] font-medium pointer-coarse:min-h-9 phone:min-h-11",
            key === current ? "bg-card shadow-card" : "text-soft hover:text-ink",
          )}
        >
          <span>{label}</span>
          <Badge count={badge} />
        </button>
      ))}
    </div>
  );
}
