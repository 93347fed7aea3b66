"use client";

import clsx from "clsx";
import { useEffect, useState, type ReactNode } from "react";

interface Toast {
  id: number;
  content: ReactNode;
  tone: "news" | "problem";
}

const SHOWN_MS = 5000;
const MOST_SHOWN = 3;
let show: ((toast: Toast) => void) | undefined;
let count = 0;

/**
 * Shows a brief message. It takes no focus and no clicks, and appears over the side panel, clear of
 * the board and of an offer. A phone at a table shows only the newest, over its top bar.
 */
export function toast(content: ReactNode, tone: Toast["tone"] = "news"): void {
  show?.({ id: ++count, content, tone });
}

export function Toasts(): ReactNode {
  const [toasts, setToasts] = useState<Toast[]>([]);
  useEffect(() => {
    show = (added) => {
      const isOther = ({ content }: Toast): boolean => content !== added.content;
      setToasts((shown) => [...shown.filter(isOther), added].slice(-MOST_SHOWN));
      setTimeout(() => setToasts((shown) => shown.filter((each) => each !== added)), SHOWN_MS);
    };
  }, []);
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 top-13 z-50 flex flex-col items-center gap-1.5 lg:in-[:root:has([data-offer])]:top-auto lg:in-[:root:has([data-offer])]:bottom-32 lg:top-26 lg:right-5 lg:left-auto lg:w-72 lg:items-stretch phone:inset-x-2 phone:top-0.5 phone:items-stretch"
    >
      {toasts.map(({ id, content, tone }) => (
        <p
          key={id}
          className={clsx(
            "max-w-xl animate-rise rounded-lg px-4 py-2 text-sm font-medium text-card shadow-lifted phone:grid phone:min-h-10 phone:items-center phone:px-3 phone:py-1 phone:text-xs phone:not-last:sr-only",
            tone === "problem" ? "bg-bad" : "bg-ink",
          )}
        >
          {content}
        </p>
      ))}
    </div>
  );
}
