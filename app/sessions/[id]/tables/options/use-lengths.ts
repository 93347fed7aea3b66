import { useEffect, useState } from "react";
import { withTimeLimit } from "@/app/_ui/time/time-limit";
import { UNREACHABLE } from "@/app/_ui/hooks/use-attempt";
import { refuse, type Result } from "@/lib/engine/result";
import { turnsWithin, type Length, type Lengths } from "@/lib/engine/optional/slot";

const PATIENCE_MS = 30_000;

interface Asked {
  game: string;
  seats: number;
  /** The option that sets the length, its values from the shortest up, and the other options. */
  key: string;
  values: Lengths["value"][];
  others: object;
}

interface Measured {
  /** Those that have come so far. A value that the other options rule out is left out. */
  all: Lengths[];
  isDone: boolean;
  problem?: string;
}

const NOT_YET: Measured = { all: [], isDone: false };

/** How long simulated games run. The values come one at a time, since a short slot needs few. */
export function useLengths(sessionId: string, asked: Asked): Measured {
  const [last, setLast] = useState({ question: "", ...NOT_YET });
  const question = JSON.stringify(asked);
  useEffect(() => {
    const left = new AbortController();
    void measure(sessionId, JSON.parse(question) as Asked, left.signal, (measured) => {
      if (!left.signal.aborted) setLast({ question, ...measured });
    });
    return () => left.abort();
  }, [sessionId, question]);
  return last.question === question ? last : NOT_YET;
}

async function measure(
  sessionId: string,
  { game, seats, key, values, others }: Asked,
  left: AbortSignal,
  tell: (measured: Measured) => void,
): Promise<void> {
  let all: Lengths[] = [];
  for (const value of values) {
    const table = JSON.stringify({ game, seats, options: { ...others, [key]: value } });
    const signal = withTimeLimit(left, PATIENCE_MS);
    const address = `/sessions/${sessionId}/tables/lengths?for=${encodeURIComponent(table)}`;
    const answer = await fetch(address, { signal })
      .then((response) => response.json() as Promise<Result<Length[]>>)
      .catch(() => refuse(UNREACHABLE));
    if (!answer.ok) return tell({ all: [], isDone: true, problem: answer.reason });
    if (answer.value.length === 0) continue;
    all = [...all, { value, games: answer.value }];
    // If most of these games never end, longer ones will not.
    if (turnsWithin(answer.value, 0.5) === null) break;
    tell({ all, isDone: false });
  }
  tell({ all, isDone: true });
}
