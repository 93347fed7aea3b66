import clsx from "clsx";
import { useState, type ReactNode } from "react";
import { useKeys } from "@/app/_ui/hooks/use-keys";
import type { Briefing } from "@/lib/live/briefing";

/** One rule at a time. A click past either end goes back to the room's own view. */
export function RulesView({ title, rules, onEnd }: Briefing & { onEnd: () => void }): ReactNode {
  const [at, setAt] = useState(0);
  const step = (by: number) => () => (rules[at + by] ? setAt(at + by) : onEnd());
  useKeys({
    arrowright: step(1),
    pagedown: step(1),
    " ": step(1),
    arrowleft: step(-1),
    pageup: step(-1),
    escape: onEnd,
  });
  return (
    <>
      <h1 className="truncate text-[2.2em]">{title}: how to play</h1>
      <div className="grid min-h-0 flex-1 grid-cols-[1fr_2.6fr] gap-[1.2em]">
        <ol className="flex flex-col justify-center gap-[0.4em] text-[1.4em]">
          {rules.map((rule, index) => (
            <li
              key={rule.title}
              aria-current={index === at ? "step" : undefined}
              className={clsx(
                "rounded-[0.5em] px-[0.7em] py-[0.5em]",
                index === at ? "bg-accent font-semibold text-on-accent" : "text-soft",
              )}
            >
              {index + 1}. {rule.title}
            </li>
          ))}
        </ol>
        <section
          aria-live="polite"
          onClick={step(1)}
          className="panel flex flex-col justify-center gap-[1em] rounded-[1em] p-[2.4em]"
        >
          <h2 className="text-[3.4em] text-accent">{rules[at]?.title}</h2>
          <p className="text-[2.3em] leading-snug wrap-anywhere">{rules[at]?.text}</p>
        </section>
      </div>
    </>
  );
}
