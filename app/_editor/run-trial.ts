import { accept, refuse, type Result } from "@/lib/engine/result";
import { TRIAL_GAMES } from "@/lib/engine/optional/slot";
import { TRIAL_SECONDS } from "@/lib/scenarios/limits";

/**
 * Asks for games until there are enough, or until `signal` stops it. It then gives those that were
 * played, and throws only if an answer failed to come for some other reason.
 */
export async function runTrial<Game>(
  playOn: (played: number) => Promise<Result<Game[]>>,
  signal: AbortSignal,
  onProgress: (played: number) => void,
): Promise<Result<Game[]>> {
  const games: Game[] = [];
  while (games.length < TRIAL_GAMES && !signal.aborted) {
    const next = await playOn(games.length).catch((error: unknown) => {
      if (signal.aborted) return accept<Game[]>([]);
      throw error;
    });
    if (!next.ok) return next;
    onProgress(games.push(...next.value));
  }
  if (games.length > 0) return accept(games);
  return refuse(
    (signal.reason as Error).name === "TimeoutError"
      ? `Bots did not finish one game in ${TRIAL_SECONDS} seconds. People can still play it.`
      : "The trial was stopped before a game had ended.",
  );
}
