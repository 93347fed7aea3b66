"use client";

import { ArrowDown } from "lucide-react";
import { useState, type ReactNode, type UIEvent } from "react";
import { Button } from "./button";

/** How many items are drawn at first, and how many more each time the reader nears the oldest. */
const PAGE = 50;
const NEAR_PX = 300;

interface ScrollerProps<Item> {
  label: string;
  /** Oldest first. */
  items: readonly Item[];
  children: (item: Item, index: number) => ReactNode;
}

/**
 * A list that stays at its newest end unless the reader scrolls back. A reversed column does that.
 * It draws only as far back as they have gone, so that a new item costs no more in a long list.
 */
export function Scroller<Item>({ label, items, children }: ScrollerProps<Item>): ReactNode {
  /** The oldest item drawn, which must not move on while the reader is scrolled back. */
  const [held, hold] = useState(Infinity);
  /** How many items there were when the reader left the foot. */
  const [seen, setSeen] = useState(Infinity);
  const first = Math.max(0, Math.min(held, items.length - PAGE));

  function onScroll({ currentTarget: list }: UIEvent): void {
    // In a reversed column, `scrollTop` is 0 at the foot and negative above it.
    const above = list.scrollHeight - list.clientHeight + list.scrollTop;
    const isAtFoot = list.scrollTop > -1;
    hold(isAtFoot ? Infinity : above < NEAR_PX ? first - PAGE : first);
    setSeen(isAtFoot ? Infinity : Math.min(seen, items.length));
  }

  return (
    <div
      role="log"
      aria-live="off"
      aria-label={label}
      tabIndex={0}
      onScroll={onScroll}
      className="flex min-h-0 flex-1 flex-col-reverse overflow-y-auto rounded-lg px-1.5"
    >
      {items.length > seen && (
        <div className="sticky bottom-1 z-10 flex h-0 items-end justify-center [overflow-anchor:none]">
          <Button
            tone="primary"
            size="small"
            onClick={({ currentTarget }) => currentTarget.closest("[role=log]")?.scrollTo(0, 0)}
          >
            <ArrowDown />
            {`${items.length - seen} new`}
          </Button>
        </div>
      )}
      <ol className="mb-auto flex flex-col gap-1.5 py-1 text-sm">
        {/* A screen reader can reach the top without scrolling. */}
        {first > 0 && (
          <li className="text-center [overflow-anchor:none]">
            <Button tone="quiet" size="small" onClick={() => hold(first - PAGE)}>
              Show earlier
            </Button>
          </li>
        )}
        {items.slice(first).map((item, index) => children(item, first + index))}
      </ol>
    </div>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="m-auto px-4 py-6 text-center text-sm text-balance text-soft">{children}</p>;
}
