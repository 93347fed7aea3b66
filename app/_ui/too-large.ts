import { refuse, type Result } from "@/lib/engine/result";
import { ACTION_TOO_LARGE } from "@/lib/sessions/limits";

/** An action that is too large is refused before it runs, and Next throws that refusal as an error. */
export function refuseIfTooLarge(error: unknown): Result<never> {
  if (error instanceof Error && error.message === ACTION_TOO_LARGE) return refuse(ACTION_TOO_LARGE);
  throw error;
}
