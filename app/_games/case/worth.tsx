// A student's own points. The other side may sit next to them, so one switch hides them all.

import { Eye, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { numberText, type Terms } from "@/lib/games/case/terms";
import { useCase, useKept } from "./use-case";

const useHidden = (): [boolean, (hidden: boolean) => void] => useKept("points-hidden", false);

export function HidePoints(): ReactNode {
  const [hidden, setHidden] = useHidden();
  return (
    <Button
      tone="quiet"
      aria-label={hidden ? "Show my points" : "Hide my points"}
      onClick={() => setHidden(!hidden)}
    >
      {hidden ? <Eye /> : <EyeOff />}
      <span className="max-sm:hidden">{hidden ? "Show my points" : "Hide my points"}</span>
    </Button>
  );
}

export function Points({ value }: { value: number }): ReactNode {
  return <span className="tabular-nums">{useHidden()[0] ? "•••" : numberText(value)}</span>;
}

/** It has no colour, which could be read from across the table. */
export function Worth({ terms }: { terms: Terms }): ReactNode {
  const { worth, view } = useCase();
  const [hidden] = useHidden();
  const [value, target] = [worth(terms), view.own?.plan?.target];
  if (hidden) return <p className="text-sm text-soft">Your points are hidden.</p>;
  const gain = value - worth(null);
  const against =
    gain === 0
      ? "the same as no deal"
      : `${numberText(Math.abs(gain))} ${gain > 0 ? "above" : "below"} no deal`;
  const short = target === undefined ? 0 : target - value;
  return (
    <p className="text-sm text-soft phone:text-[13px] phone:leading-4">
      Worth <strong className="text-base text-ink phone:leading-4">{numberText(value)}</strong> to
      you: {against}
      {short > 0 && `, and ${numberText(short)} short of your target`}.
    </p>
  );
}
