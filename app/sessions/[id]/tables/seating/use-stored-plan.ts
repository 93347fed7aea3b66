import { useRouter } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import { sendQuietly } from "@/app/_live/send";
import type { StoredPlan } from "@/lib/sessions/seating/stored-plan";
import { useConsole } from "../../console";
import { keepPlan } from "../actions";

const ARRIVALS_MS = 400;

interface PlanHandle {
  kept: StoredPlan;
  /** For a change that any browser would make, as when someone arrives. */
  follow: (plan: StoredPlan) => void;
  /** For the instructor's own change. Resolves to whether it was stored. */
  change: (plan: StoredPlan) => Promise<boolean>;
}

/** The session's plan, saved as it changes, and fetched again when another browser changes it. */
export function useStoredPlan(stored: StoredPlan): PlanHandle {
  const { id, planRevision } = useConsole();
  const router = useRouter();
  const [mine, setMine] = useState(stored);
  const kept = stored.revision > mine.revision ? stored : mine;

  useEffect(() => {
    if (planRevision > kept.revision) router.refresh();
  }, [planRevision, kept.revision, router]);

  const saving = useRef<number>(undefined);
  const sent = useRef(stored);
  useEffect(() => {
    clearTimeout(saving.current);
    if (kept === stored || kept === sent.current) return;
    // This is not cancelled on leaving the page. A failure is not reported, since the arrivals can
    // be seated again.
    saving.current = window.setTimeout(
      () => void keepPlan(id, kept).catch(() => null),
      ARRIVALS_MS,
    );
  }, [id, kept, stored]);

  return {
    kept,
    follow: setMine,
    async change(plan) {
      const next = { ...plan, revision: kept.revision + 1 };
      sent.current = next;
      setMine(next);
      return sendQuietly(() => keepPlan(id, next));
    },
  };
}
