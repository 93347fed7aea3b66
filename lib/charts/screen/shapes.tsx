import clsx from "clsx";
import { createElement, type ReactNode } from "react";
import type { Seat } from "@/lib/engine/seat";
import { SWATCH } from "../kind";
import type { ChartTheme, Shape } from "../layout/shape";
import { seatLook } from "../looks";

export function Shapes({ shapes }: { shapes: Shape[] }): ReactNode {
  return shapes.map(({ tag, attributes, content }, key) =>
    createElement(
      tag,
      { key, ...attributes },
      Array.isArray(content) ? <Shapes shapes={content} /> : content,
    ),
  );
}

/** Shapes drawn about the origin, to stand in a line of text. */
export function Swatch({ theme, shapes }: { theme: ChartTheme; shapes: Shape[] }): ReactNode {
  const [width, height] = [theme.em * SWATCH.width, theme.em * SWATCH.height];
  return (
    <svg
      aria-hidden
      className="shrink-0 overflow-visible"
      width={width}
      height={height}
      viewBox={`${-width / 2} ${-height / 2} ${width} ${height}`}
    >
      <Shapes shapes={shapes} />
    </svg>
  );
}

export function SeatMarker({ seat, className }: { seat: Seat; className?: string }): ReactNode {
  const { colour, marker } = seatLook(seat);
  return (
    <svg
      viewBox="-6 -6 12 12"
      aria-hidden
      className={clsx("inline-block shrink-0", className ?? "size-[0.8em]")}
    >
      <path d={marker} fill={colour} />
    </svg>
  );
}
