import { useEffect, type ReactNode } from "react";
import { chime } from "@/app/_table/notices/chime";
import { useTitle } from "@/app/_ui/hooks/use-title";

interface CheckCardProps {
  question: string;
  lead: string;
  children: ReactNode;
}

/** Calls a student back to the screen, by sound and by the tab's title too. */
export function CheckCard({ question, lead, children }: CheckCardProps): ReactNode {
  useTitle(question);
  useEffect(() => void chime(), [question]);
  return (
    <div className="flex w-full max-w-xl animate-rise flex-wrap items-center justify-center gap-x-6 gap-y-3 rounded-xl border border-status bg-call px-5 py-4 shadow-lifted">
      <div role="alert" className="grow basis-56 max-sm:text-center">
        <h2 className="text-2xl">{question}</h2>
        <p className="text-sm">{lead}</p>
      </div>
      {children}
    </div>
  );
}
