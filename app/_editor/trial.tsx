import { Bot } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Problem } from "@/app/_ui/controls/fields";
import { Meter } from "@/app/_ui/controls/meter";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { withTimeLimit } from "@/app/_ui/time/time-limit";
import { post } from "@/app/library/post";
import type { Result } from "@/lib/engine/result";
import { TRIAL_GAMES } from "@/lib/engine/optional/slot";
import { TRIAL_SECONDS } from "@/lib/scenarios/limits";
import { useEditing } from "./editing";
import { runTrial } from "./run-trial";

interface TrialProps<Game> {
  /** Says what the games came to. There is at least one. */
  children: (games: Game[]) => ReactNode;
}

/** Bots play the saved draft. A new `key` stops the trial, and clears its result. */
export function Trial<Game>({ children }: TrialProps<Game>): ReactNode {
  const { id, isSaved } = useEditing();
  const [played, setPlayed] = useState(0);
  const [games, setGames] = useState<Game[] | null>(null);
  const { problem, pending, attempt } = useAttempt();
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);

  function start(): void {
    const { signal: stopped } = (running.current = new AbortController());
    const signal = withTimeLimit(stopped, TRIAL_SECONDS * 1000);
    const playOn = (soFar: number): Promise<Result<Game[]>> =>
      post(`/library/${id}/trial`, new Blob([JSON.stringify({ played: soFar })]), signal);
    setPlayed(0);
    setGames(null);
    attempt(() => runTrial(playOn, signal, setPlayed), setGames);
  }

  return (
    <>
      <div className="flex items-center gap-3">
        <Button
          disabled={!isSaved && !pending}
          onClick={() => (pending ? running.current?.abort() : start())}
        >
          <Bot />
          {pending ? "Stop" : `Let bots play it ${TRIAL_GAMES} times`}
        </Button>
        {pending && (
          <>
            <Meter share={played / TRIAL_GAMES} fill="bg-accent transition-[width]" />
            <span className="tabular-nums">{`${played} of ${TRIAL_GAMES} played`}</span>
          </>
        )}
      </div>
      <Problem>{problem}</Problem>
      <div role="status" className="empty:hidden">
        {pending && <p className="text-soft">It stops after {TRIAL_SECONDS} seconds at most.</p>}
        {games && (
          <div className="flex flex-col gap-2 rounded-lg bg-paper p-3 wrap-anywhere">
            {games.length < TRIAL_GAMES && (
              <p className="text-soft">
                The trial stopped after {games.length} of its {TRIAL_GAMES} games.
              </p>
            )}
            {children(games)}
          </div>
        )}
      </div>
    </>
  );
}
