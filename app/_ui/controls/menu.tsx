"use client";

import { Check, ChevronDown, Ellipsis } from "lucide-react";
import { useEffect, useRef, type ReactNode } from "react";
import { buttonClass } from "./button";
import { pressInstead } from "./sending";

interface Labelled {
  label: string;
  hint?: string;
  /** Whether it is the setting in force. */
  current?: boolean;
}

/** An item does something, or downloads what is at an address. */
export type MenuItem = Labelled & ({ onPick: () => void } | { download: string });

interface MenuProps {
  label: string;
  /** Shows three dots in place of the label, for a row of a list. */
  dots?: boolean;
  /** Takes the place of the dots. */
  icon?: ReactNode;
  items: MenuItem[];
  /** A setting for the items, shown above them. */
  children?: ReactNode;
}

/** Actions that are folded away. On a phone they open at the foot of the screen, where all fit. */
export function Menu({ label, dots, icon, items, children }: MenuProps): ReactNode {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = (): void => menu.current?.removeAttribute("open");
  function closeFromInside(): void {
    close();
    const opener = menu.current?.querySelector("summary");
    opener?.focus();
    pressInstead(opener);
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
      <summary
        title={icon ? label : undefined}
        className={buttonClass({ tone: dots ? "quiet" : "plain" })}
      >
        <span className={dots ? "sr-only" : undefined}>{label}</span>
        {dots ? (icon ?? <Ellipsis />) : <ChevronDown />}
      </summary>
      <div className="panel absolute right-0 z-30 mt-1 flex w-max animate-rise flex-col p-1 shadow-lifted max-sm:fixed max-sm:inset-x-3 max-sm:bottom-3 max-sm:max-h-[85dvh] max-sm:w-auto max-sm:overflow-y-auto">
        {children}
        {items.map((item) => (
          <Item key={item.label} item={item} onClose={closeFromInside} />
        ))}
      </div>
    </details>
  );
}

function Item({ item, onClose }: { item: MenuItem; onClose: () => void }): ReactNode {
  const { label, hint, current } = item;
  const className =
    "flex items-center justify-between gap-3 rounded-lg px-3 py-2 text-left text-sm hover:bg-well";
  const words = (
    <span>
      {label}
      {hint && <span className="block text-xs text-soft">{hint}</span>}
    </span>
  );
  return "download" in item ? (
    <a download href={item.download} className={className} onClick={onClose}>
      {words}
    </a>
  ) : (
    <button
      aria-current={current}
      className={className}
      onClick={() => {
        onClose();
        item.onPick();
      }}
    >
      {words}
      {current && <Check className="size-4 text-accent" />}
    </button>
  );
}
