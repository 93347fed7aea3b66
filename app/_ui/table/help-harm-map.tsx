"use client";

// Seats in a ring, with an arrow for what each has done to another on balance.

import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { arrowBetween, labelAt, placeOf, RING, roomForName } from "@/lib/charts/layout/ring";
import { shorten } from "@/lib/charts/layout/text";
import { seatLook } from "@/lib/charts/looks";
import type { Flow } from "@/lib/analysis/measures/help-and-harm";
import { counted, who } from "@/lib/engine/phrase";
import type { Seat } from "@/lib/engine/seat";
import styles from "./help-harm-map.module.css";
import { plainText, useTableNames } from "./seats";

const NAME_SIZE = 13;
/** A young game's single acts are not drawn at full weight. */
const LEAST_SCALE = 4;
const HARM_DASHES = "6 4";

export interface Pulse {
  /** A new key sends a dot along the arrow. */
  key: string;
  from: Seat;
  to: Seat;
  helps: boolean;
}

interface MapProps {
  flows: Flow[];
  pulses?: Pulse[];
  /** What a click on an arrow does. */
  onPick?: (flow: Flow) => void;
  className?: string;
}

/**
 * It takes its seats from the nearest `TableNamesContext`. Pointing at a seat shows its arrows
 * alone.
 */
export function HelpHarmMap({ flows, pulses = [], onPick, className }: MapProps): ReactNode {
  const names = useTableNames();
  const [singled, setSingled] = useState<Seat | null>(null);
  const { length } = names.occupants;
  const scale = Math.max(LEAST_SCALE, ...flows.map(({ help, harm }) => Math.abs(help - harm)));
  return (
    <svg
      role="group"
      aria-label="Help and harm between the seats"
      viewBox={`0 0 ${RING.width} ${RING.height}`}
      className={className}
    >
      {flows.map(({ from, to, help, harm }) => {
        if (help === harm) return null;
        const weight = Math.abs(help - harm) / scale;
        const width = 1 + 3.5 * weight;
        const { shaft, head } = arrowBetween(from, to, length, width);
        const shown =
          singled === null ? 0.3 + 0.7 * weight : singled === from || singled === to ? 1 : 0.05;
        const label = plainText(
          `${who(from)} to ${who(to)}: ${counted(help, "help")}, ${counted(harm, "harm")}`,
          names,
        );
        return (
          <g
            key={`${from} ${to}`}
            role="img"
            aria-label={label}
            style={{ opacity: shown, cursor: onPick && "pointer" }}
            onClick={() => onPick?.({ from, to, help, harm })}
            className={clsx("transition-all duration-300", help > harm ? "text-good" : "text-bad")}
          >
            <title>{label}</title>
            {onPick && <path d={shaft} fill="none" stroke="transparent" strokeWidth={8} />}
            <path
              d={shaft}
              fill="none"
              stroke="currentColor"
              strokeWidth={width}
              strokeDasharray={help > harm ? undefined : HARM_DASHES}
              className="transition-all duration-700"
            />
            <path d={head} fill="currentColor" />
          </g>
        );
      })}
      {pulses.map(({ key, from, to, helps }) => (
        <circle
          key={key}
          r={6}
          style={{ offsetPath: `path("${arrowBetween(from, to, length, 0).shaft}")` }}
          className={clsx(
            styles.pulse,
            "pointer-events-none stroke-card stroke-2",
            helps ? "fill-good" : "fill-bad",
          )}
        />
      ))}
      {names.occupants.map(({ name }, index) => {
        const seat = index + 1;
        const { x, y } = placeOf(seat, length);
        const { colour, marker } = seatLook(seat);
        return (
          <g
            key={seat}
            role="img"
            aria-label={name}
            tabIndex={0}
            onPointerEnter={() => setSingled(seat)}
            onPointerLeave={() => setSingled(null)}
            onFocus={() => setSingled(seat)}
            onBlur={() => setSingled(null)}
            className="cursor-default rounded-lg [&:not(:focus-visible)]:outline-none"
          >
            <title>{name}</title>
            <circle cx={x} cy={y} r={RING.seatRadius} stroke={colour} className="fill-card" />
            <path d={marker} fill={colour} transform={`translate(${x} ${y}) scale(1.2)`} />
            <text
              {...labelAt(seat, length)}
              dominantBaseline="central"
              fontSize={NAME_SIZE}
              className="fill-ink font-medium"
            >
              {shorten(name, NAME_SIZE, roomForName(seat, length))}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

export function HelpHarmKey({ help }: { help: boolean }): ReactNode {
  return (
    <span className="flex gap-3 text-xs text-soft">
      {help && <Sample label="More help" className="stroke-good" />}
      <Sample label={help ? "More harm" : "Harm"} className="stroke-bad" dashes={HARM_DASHES} />
    </span>
  );
}

function Sample({
  label,
  className,
  dashes,
}: {
  label: string;
  className: string;
  dashes?: string;
}): ReactNode {
  return (
    <span className="flex items-center gap-1 whitespace-nowrap">
      <svg aria-hidden viewBox="0 0 16 4" className="w-4">
        <path d="M0 2H16" strokeWidth={2.5} strokeDasharray={dashes} className={className} />
      </svg>
      {label}
    </span>
  );
}
