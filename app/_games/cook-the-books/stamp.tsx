import clsx from "clsx";
import type { ReactNode } from "react";
import paper from "./paper.module.css";

interface StampProps {
  text: string;
  small?: string;
  delayMs?: number;
  /** The classes for its colour and font size. */
  className: string;
}

export function Stamp({ text, small, delayMs = 0, className }: StampProps): ReactNode {
  return (
    <span
      style={{ animationDelay: `${delayMs}ms` }}
      className={clsx(
        paper.stamp,
        "inline-flex shrink-0 flex-col items-center rounded-[0.25em] border-[0.2em] border-double border-current px-[0.4em] py-[0.15em] whitespace-nowrap uppercase",
        className,
      )}
    >
      <span className="font-display leading-[1.1] font-black tracking-wide">{text}</span>
      {small && <span className="text-[max(0.42em,8px)] font-bold tracking-widest">{small}</span>}
    </span>
  );
}
