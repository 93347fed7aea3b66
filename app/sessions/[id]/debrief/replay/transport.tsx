"use client";

import { ChevronLeft, ChevronRight, Pause, Play, SkipBack, SkipForward } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { useKeys } from "@/app/_ui/hooks/use-keys";
import type { ReplayStep } from "@/lib/analysis/replay";

/** Time to read a line aloud. */
const STEP_MS = 1600;

interface TransportProps {
  steps: ReplayStep[];
  at: number;
  onMove: (at: number) => void;
}

export function Transport({ steps, at, onMove }: TransportProps): ReactNode {
  const [started, setStarted] = useState(false);
  const last = steps.length - 1;
  const playing = started && at < last;
  useEffect(() => {
    if (!playing) return undefined;
    const next = setTimeout(() => onMove(at + 1), STEP_MS);
    return () => clearTimeout(next);
  }, [playing, at, onMove]);

  function go(to: number): void {
    setStarted(false);
    onMove(Math.min(last, Math.max(0, to)));
  }
  const startOf = (turn: number): number => steps.findIndex((step) => step.turn >= turn);
  const back = (): void => go(at - 1);
  const on = (): void => go(at + 1);
  const turnBack = (): void => go(startOf(steps[at - 1]?.turn ?? 0));
  const turnOn = (): void => {
    const next = startOf((steps[at]?.turn ?? 0) + 1);
    go(next < 0 ? last : next);
  };
  const toggle = (): void => setStarted(!playing);
  useKeys({ arrowleft: back, arrowright: on, pageup: turnBack, pagedown: turnOn, " ": toggle });

  const button = (label: string, icon: ReactNode, onClick: () => void): ReactNode => (
    <Button aria-label={label} title={label} onClick={onClick}>
      {icon}
    </Button>
  );
  return (
    <div className="flex flex-wrap items-center gap-1.5 border-t pt-3">
      {button("Back a turn", <SkipBack />, turnBack)}
      {button("Back a step", <ChevronLeft />, back)}
      <Button tone="primary" className="w-24" disabled={at === last} onClick={toggle}>
        {playing ? <Pause /> : <Play />}
        <span>{playing ? "Pause" : "Play"}</span>
      </Button>
      {button("On a step", <ChevronRight />, on)}
      {button("On a turn", <SkipForward />, turnOn)}
      <input
        type="range"
        aria-label="Point in the game"
        className="ml-2 h-9 min-w-40 flex-1"
        max={last}
        value={at}
        onChange={({ target }) => go(target.valueAsNumber)}
      />
    </div>
  );
}
