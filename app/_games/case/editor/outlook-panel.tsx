import clsx from "clsx";
import { CircleCheck, CircleX } from "lucide-react";
import { memo, useEffect, useRef, useState, type ReactNode } from "react";
import { ChartView } from "@/app/_ui/charts/chart-view";
import type { Case } from "@/lib/cases/case";
import type { Outlook } from "@/lib/cases/outlook";

type Answer = { job: string; outlook: Outlook };

const StillChart = memo(ChartView);

/** The worker has one job at a time, and is then given the newest, so that none pile up. */
function useOutlook(job: string | null): Answer | "failed" | null {
  const [answer, setAnswer] = useState<Answer | "failed" | null>(null);
  const worker = useRef<Worker>(null);
  const isBusy = useRef(false);
  useEffect(() => {
    const made = new Worker(new URL("./outlook-thread.ts", import.meta.url));
    made.onmessage = ({ data }: MessageEvent<Answer>) => {
      isBusy.current = false;
      setAnswer(data);
    };
    made.onerror = () => setAnswer("failed");
    worker.current = made;
    isBusy.current = false;
    return () => made.terminate();
  }, []);
  useEffect(() => {
    if (!job || isBusy.current || answer === "failed" || answer?.job === job) return;
    isBusy.current = true;
    worker.current?.postMessage(job);
  }, [job, answer]);
  return answer;
}

export function OutlookPanel({ scored }: { scored: Case | null }): ReactNode {
  const [picked, setPicked] = useState(0);
  const role = picked < (scored?.roles.length ?? 0) ? picked : 0;
  const job = scored && JSON.stringify([scored, role]);
  const answer = useOutlook(job);
  if (!scored || !answer || answer === "failed") {
    const waiting = scored
      ? "Working it out…"
      : "Once every number is filled in, you will see here whether a deal is possible.";
    return (
      <section aria-label="Is a deal possible?" className="panel p-4">
        <h2 className="text-xl">Is a deal possible?</h2>
        <p className="mt-1 text-sm text-soft">
          {answer === "failed" ? "This could not be worked out. Reload the page." : waiting}
        </p>
      </section>
    );
  }
  const { isPossible, verdict, facts, chart } = answer.outlook;
  const Icon = isPossible ? CircleCheck : CircleX;
  return (
    <section
      aria-label="Is a deal possible?"
      aria-busy={answer.job !== job}
      className="panel flex flex-col gap-1.5 p-4 text-sm wrap-anywhere"
    >
      <div className="flex items-center gap-2">
        <Icon className={clsx("size-5", isPossible ? "text-good" : "text-bad")} />
        <h2 aria-live="polite" className="flex-1 text-xl">
          {verdict}
        </h2>
        {answer.job !== job && <span className="text-xs text-soft">Updating…</span>}
      </div>
      <p>{facts[0]}</p>
      <div className="mt-1 flex items-center justify-between gap-2">
        <h3 className="eyebrow">{chart.title}</h3>
        {scored.issues && scored.roles.length > 2 && (
          <select
            aria-label="The role to set against the others"
            className="field max-w-36 py-1"
            value={role}
            onChange={({ target }) => setPicked(Number(target.value))}
          >
            {scored.roles.map(({ title }, at) => (
              <option key={at} value={at}>
                {title}
              </option>
            ))}
          </select>
        )}
      </div>
      <StillChart chart={chart} />
      {facts.slice(1).map((fact) => (
        <p key={fact} className="text-soft">
          {fact}
        </p>
      ))}
    </section>
  );
}
