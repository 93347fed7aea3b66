import clsx from "clsx";
import type { PropsWithChildren, ReactNode } from "react";

const TONES = {
  plain: "bg-well text-soft",
  call: "bg-call text-ink",
  good: "bg-good/12 text-good",
  bad: "bg-bad/12 text-bad",
};

export function Tag({
  tone = "plain",
  children,
}: PropsWithChildren<{ tone?: keyof typeof TONES }>): ReactNode {
  return (
    <span
      className={clsx(
        "inline-flex shrink-0 items-center gap-1 rounded-full px-2 py-0.5 font-sans text-xs font-medium tracking-normal whitespace-nowrap [&>svg]:size-3",
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
