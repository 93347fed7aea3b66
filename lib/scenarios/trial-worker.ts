import { Piscina } from "piscina";
import type { Case } from "@/lib/cases/case";
import { projectPath } from "@/lib/db/project-path.js";
import type { Trial } from "./trial-thread";

export type TrialWorker = (scenario: Case, signal: AbortSignal) => Promise<Trial>;

/** A thread of its own, so that a trial holds up neither a class nor its slides. */
export function createTrialWorker(): TrialWorker {
  const pool = new Piscina<Case, Trial>({
    filename: projectPath("dist/cli/trial-worker.js"),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 1000,
  });
  return (scenario, signal) => pool.run(scenario, { signal });
}
