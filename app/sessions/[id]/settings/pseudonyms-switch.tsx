import clsx from "clsx";
import { startTransition, useOptimistic, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { useConsole } from "../console";
import { choosePseudonyms } from "./actions";
import { useSettings } from "./settings";

export interface Pseudonyms {
  /** What was last chosen, though the server may not have answered yet. */
  on: boolean;
  choose: (on: boolean) => void;
}

export function usePseudonyms(): Pseudonyms {
  const { id } = useConsole();
  const [on, show] = useOptimistic(useSettings().pseudonyms);
  const choose = (chosen: boolean): void =>
    startTransition(async () => {
      show(chosen);
      await send(() => choosePseudonyms(id, chosen));
    });
  return { on, choose };
}

/** The session's one setting for the debrief, the projector and the downloads. */
export function PseudonymsSwitch({
  on,
  choose,
  className,
}: Pseudonyms & { className?: string }): ReactNode {
  return (
    <label className={clsx("flex items-center gap-2.5 text-sm", className)}>
      <input
        type="checkbox"
        className="size-4 accent-accent"
        checked={on}
        onChange={({ target }) => choose(target.checked)}
      />
      Replace names with pseudonyms
    </label>
  );
}
