"use client";

import { Check, ChevronDown, Ellipsis } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { buttonClass } from "./button";

export interface MenuItem {
  label: string;
  hint?: string;
  /** Whether it is the setting in force. */
  current?: boolean;
  onPick: () => void;
}

interface MenuProps {
  label: string;
  /** Shows three dots in place of the label, for a row of a list. */
  dots?: boolean;
  items: MenuItem[];
  /** A setting for the items, shown above them. */
  children?: ReactNode;
}

/** Actions that are folded away. */
export function Menu({ label, dots, items, children }: MenuProps): ReactNode {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = (): void => menu.current?.removeAttribute("open");
  function closeFromInside(): void {
    close();
    menu.current?.querySelector("summary")?.focus();
  }
  useEffect(() => {
    const closeFromOutside = ({ target }: Event): void => {
      if (!menu.current?.contains(target as Node)) close();
    };
    document.addEventListener("pointerdown", closeFromOutside);
    return () => document.removeEventListener("pointerdown", closeFromOutside);
  }, []);
  return (
    <details
      ref={menu}
      className="relative"
      onKeyDown={({ key }) => key === "Escape" && closeFromInside()}
    >
      <summary className={buttonClass({ tone: dots ? "quiet" : "plain" })}>
        <span className={dots ? "sr-only" : undefined}>{label}</span>
        {dots ? <Ellipsis /> : <ChevronDown />}
      </summary>
      <div className="panel absolute right-0 z-30 mt-1 flex w-max animate-rise flex-col p-1 shadow-lifted max-sm:fixed max-sm:inset-x-3 max-sm:w-auto">
        {children}
        {items.map(({ label, hint, current, onPick }) => (
          <button
            key={label}
            aria-current={current}
            className="flex items-center justify-between gap-3 rounded-lg px-3 py-2 text-left text-sm hover:bg-well"
            onClick={() => {
              closeFromInside();
              onPick();
            }}
          >
            <span>
              {label}
              {hint && <span className="block text-xs text-soft">{hint}</span>}
            </span>
            {current && <Check className="size-4 text-accent" />}
          </button>
        ))}
      </div>
    </details>
  );
}
