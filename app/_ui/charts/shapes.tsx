import { createElement, type ReactNode } from "react";
import { SWATCH } from "@/lib/charts/layout/key";
import type { ChartTheme, Shape } from "@/lib/charts/layout/shape";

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
