import { z } from "zod";
import { parse } from "@/app/_live/parse";
import { accept, refuse } from "@/lib/engine/result";
import { TRIAL_GAMES } from "@/lib/engine/optional/slot";
import { TRIAL_SECONDS } from "@/lib/scenarios/limits";
import { findComplete } from "@/lib/scenarios/own";
import { runtime } from "@/lib/server/runtime";
import { libraryRoute } from "../../library-route";
import { GONE } from "../../refusals";

const BATCH_MS = 500;
const soFar = z.object({ played: z.int().min(0).lt(TRIAL_GAMES).default(0) });

/** Gives the next few games, so that the editor can show progress and other trials get a turn. */
export const POST = libraryRoute(async (instructorId, request, id) => {
  const { db, trialWorker } = runtime();
  const found = await findComplete(db, instructorId, id);
  if (!found) return refuse(GONE);
  const sent = parse(soFar, await request.json().catch(() => null));
  if (!sent.ok) return sent;
  const signal = AbortSignal.any([request.signal, AbortSignal.timeout(TRIAL_SECONDS * 1000)]);
  try {
    return accept(
      await trialWorker("playTrial", { ...found, ...sent.value, ms: BATCH_MS }, signal),
    );
  } catch (error) {
    if (signal.aborted) return refuse("The trial was stopped.");
    throw error;
  }
});
