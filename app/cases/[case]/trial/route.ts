import { accept, refuse } from "@/lib/engine/result";
import { playableCase } from "@/lib/scenarios/cases";
import { runtime } from "@/lib/server/runtime";
import { caseRoute } from "../../case-route";
import { GONE } from "../../refusals";

export const POST = caseRoute(async (instructorId, { signal }, id) => {
  const { db, trialWorker } = runtime();
  const scenario = await playableCase(db, instructorId, id);
  if (!scenario) return refuse(GONE);
  try {
    return accept(await trialWorker(scenario, signal));
  } catch (error) {
    if (signal.aborted) return refuse("The trial was stopped.");
    throw error;
  }
});
