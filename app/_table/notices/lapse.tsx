import { AlarmClockOff } from "lucide-react";
import { createContext, use, type ReactNode } from "react";
import { useTable } from "@/app/_games/screens";

/**
 * What happened when a question was not answered in time, by the prompt's kind. It must hold no
 * secret. Kinds that players often leave unanswered on purpose are left out.
 */
export type Lapses = Partial<Record<string, string>>;

export const LapsesContext = createContext<Lapses>({});

/** It stays until the student's next move, since they were probably looking elsewhere. */
export function Lapse(): ReactNode {
  const { missed, status } = useTable();
  const lapses = use(LapsesContext);
  const result = missed.map((kind) => lapses[kind]).findLast(Boolean);
  if (!result || status !== "playing") return null;
  return (
    <p
      role="alert"
      className="pointer-events-none absolute bottom-full left-3 z-20 -mb-1.5 flex max-w-[calc(100%-1.5rem)] animate-pop items-center gap-1.5 rounded-lg bg-bad px-2 py-0.5 text-xs font-semibold text-card"
    >
      <AlarmClockOff aria-hidden className="size-3.5 shrink-0" />
      {`Time ran out: ${result}.`}
    </p>
  );
}
