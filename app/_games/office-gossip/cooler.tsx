import clsx from "clsx";
import type { ReactNode } from "react";

const BOTTLE = "M26 4h48q14 0 14 14v50q0 10-10 15l-16 8v9H38v-9l-16-8q-10-5-10-15V18q0-14 14-14Z";
const BOTTLE_HEIGHT = 96;

const BUBBLES = [
  { x: 42, r: 3.5, delay: "0s" },
  { x: 58, r: 5, delay: "0.2s" },
  { x: 49, r: 2.5, delay: "0.45s" },
];

interface CoolerProps {
  /** How full the bottle is, from 0 to 1. */
  level: number;
  className?: string;
  /** Written on the bottle. */
  children?: ReactNode;
}

/** The water cooler. Its bottle fills, with a glug, as the table nears what it is waiting for. */
export function Cooler({ level, className, children }: CoolerProps): ReactNode {
  return (
    <div className={clsx("relative aspect-[100/170] shrink-0", className)}>
      <svg viewBox="0 0 100 170" aria-hidden className="size-full overflow-visible">
        <clipPath id="cooler-bottle">
          <path d={BOTTLE} />
        </clipPath>
        <ellipse cx="50" cy="166" rx="44" ry="5" className="fill-[black]/10" />
        <path d={BOTTLE} className="fill-card" />
        <g clipPath="url(#cooler-bottle)">
          <path
            d="M0 4q12.5-5 25 0t25 0 25 0 25 0v110H0Z"
            className="fill-first/30 transition-[translate] duration-500"
            style={{ translate: `0 ${(1 - level) * (BOTTLE_HEIGHT - 14)}px` }}
          />
          {BUBBLES.map(({ x, r, delay }) => (
            <circle
              key={`${x} ${level}`}
              cx={x}
              cy="106"
              r={r}
              className="gossip-bubble fill-card"
              style={{ animationDelay: delay }}
            />
          ))}
        </g>
        <g className="fill-none stroke-first stroke-2" strokeLinecap="round">
          <path d={BOTTLE} />
          <path d="M12 22h9m58 0h9M12 62h9m58 0h9" opacity="0.5" />
        </g>
        <rect
          x="18"
          y="98"
          width="64"
          height="67"
          rx="7"
          className="fill-card stroke-soft stroke-2"
        />
        <rect x="28" y="109" width="44" height="36" rx="4" className="fill-well" />
        <path d="M40 110v8" className="stroke-first stroke-6" strokeLinecap="round" />
        <path d="M60 110v8" className="stroke-bad stroke-6" strokeLinecap="round" />
        <path d="M33 129h14l-2.5 15h-9Z" className="fill-card stroke-soft stroke-[1.5]" />
        <path d="M34 155h32" className="stroke-line stroke-3" strokeLinecap="round" />
      </svg>
      <div className="absolute inset-x-0 top-0 flex h-1/2 items-center justify-center font-display font-bold tabular-nums">
        {children}
      </div>
    </div>
  );
}
