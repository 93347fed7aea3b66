import { Piscina } from "piscina";
import { projectPath } from "@/lib/db/project-path.js";
import type * as Thread from "./trial-thread";

export type TrialWorker = <Name extends keyof typeof Thread>(
  name: Name,
  job: Parameters<(typeof Thread)[Name]>[0],
  signal: AbortSignal,
) => Promise<ReturnType<(typeof Thread)[Name]>>;

/** A thread of its own, so that a trial holds up neither a class nor its slides. */
export function createTrialWorker(): TrialWorker {
  const pool = new Piscina({
    filename: projectPath("dist/cli/trial-worker.js"),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: 5000,
  });
  return (name, job, signal) => pool.run(job, { name, signal });
}
