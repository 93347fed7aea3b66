"use client";

import clsx from "clsx";
import { useEffect, useRef, type ReactNode } from "react";
import { PhraseText } from "@/app/_ui/table/seats";
import type { ReplayStep } from "@/lib/analysis/replay";

/** Lines to show on either side of the present one. */
const REACH = 40;

interface ScriptProps {
  steps: ReplayStep[];
  at: number;
  onPick: (at: number) => void;
}

export function Script({ steps, at, onPick }: ScriptProps): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    // `scrollIntoView` would move the page too, on a phone.
    if (current) list.current?.scrollTo({ top: current.offsetTop - list.current.clientHeight / 2 });
  }, [at]);
  const from = Math.max(0, at - REACH);
  return (
    <ol
      ref={list}
      aria-label="History"
      className="panel relative shrink-0 overflow-y-auto p-2 text-[13px] leading-snug max-lg:h-72 lg:w-80"
    >
      {steps.slice(from, at + REACH).map(({ text, lineup }, offset) => {
        const index = from + offset;
        return (
          <li key={index}>
            <button
              aria-current={index === at || undefined}
              onClick={() => onPick(index)}
              className={clsx(
                "min-h-6 w-full rounded-md px-2 py-1 text-left",
                index === at ? "bg-call" : "hover:bg-well",
                index > at && "text-soft",
              )}
            >
              <PhraseText phrase={text} lineup={lineup} />
            </button>
          </li>
        );
      })}
    </ol>
  );
}
