// What moves a chart's focus on screen: a click on a line or a name, or an arrow key on a name.

import { createContext, use, type KeyboardEvent, type ReactNode } from "react";
import type { Seat } from "@/lib/engine/seat";
import type { ChartTheme, Handle } from "../layout/shape";

/** `seat` is null while the chart has the focus that its title is about. */
export const FocusContext = createContext<{
  seat: Seat | null;
  move(seat: Seat | null): void;
} | null>(null);

/** Goes inside the SVG. The line that is being followed lets a click through, to the replay. */
export function LineHandles({ handles }: { handles: Handle[] }): ReactNode {
  const focus = use(FocusContext);
  return handles.map(({ seat, path }) => (
    <path
      key={seat}
      d={path}
      className="cursor-pointer fill-none stroke-transparent stroke-8 hover:stroke-ink/15"
      pointerEvents={focus && focus.seat !== seat ? "stroke" : "none"}
      onClick={(event) => {
        event.stopPropagation();
        focus?.move(seat);
      }}
    />
  ));
}

const WAYS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** Lies over the SVG, in a positioned parent. The names are one stop for the Tab key. */
export function NameHandles(props: { handles: Handle[]; theme: ChartTheme }): ReactNode {
  const focus = use(FocusContext);
  const handles = props.handles.toSorted((a, b) => a.box.top - b.box.top);
  if (!focus || handles.length === 0) return null;
  const current = Math.max(
    0,
    handles.findIndex(({ seat }) => seat === focus.seat),
  );
  const onKey = (event: KeyboardEvent<HTMLElement>, index: number): void => {
    if (event.key === "Escape") focus.move(null);
    const way = WAYS[event.key];
    if (!way) return;
    event.preventDefault();
    const next = (index + way + handles.length) % handles.length;
    focus.move(handles[next]?.seat ?? null);
    event.currentTarget.parentElement?.querySelectorAll("button")[next]?.focus();
  };
  return (
    <div role="toolbar" aria-label="Follow a player" aria-orientation="vertical">
      {handles.map(({ seat, box: { left, top, right, bottom } }, index) => (
        <button
          key={seat}
          type="button"
          title={`Follow ${props.theme.nameOf(seat)}`}
          aria-pressed={seat === focus.seat}
          tabIndex={index === current ? 0 : -1}
          onClick={() => focus.move(seat === focus.seat ? null : seat)}
          onKeyDown={(event) => onKey(event, index)}
          className="absolute cursor-pointer rounded-md -outline-offset-2 hover:bg-ink/10"
          style={{ left, top, width: right - left, height: bottom - top }}
        />
      ))}
    </div>
  );
}
