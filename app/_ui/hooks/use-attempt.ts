import { useState, useTransition } from "react";
import type { Result } from "@/lib/engine/result";
import { showSending } from "../controls/sending";
import { refuseIfTooLarge } from "../too-large";

export const UNREACHABLE = "The app cannot be reached. Is it still running?";

interface Attempt {
  /** Why the last attempt failed. */
  problem: string | null;
  pending: boolean;
  attempt: <Value>(action: () => Promise<Result<Value>>, then?: (value: Value) => void) => void;
}

/** For a form that shows its refusals in place. Unlike `send`, it never tries twice. */
export function useAttempt(): Attempt {
  const [problem, setProblem] = useState<string | null>(null);
  const [pending, start] = useTransition();
  return {
    problem,
    pending,
    attempt(action, then) {
      setProblem(null);
      start(async () => {
        const result = await showSending(action())
          .catch(refuseIfTooLarge)
          .catch(() => null);
        if (result?.ok) then?.(result.value);
        else setProblem(result?.reason ?? UNREACHABLE);
      });
    },
  };
}
