import { useEffect, useState } from "react";
import { UNREACHABLE } from "@/app/_ui/hooks/use-attempt";
import { refuse, type Result } from "@/lib/engine/result";
import type { Lengths } from "@/lib/engine/slot";

const PATIENCE_MS = 60_000;

type Asked = { game: string; seats: number; options: object };

/** How long simulated games run. Null until the answer to this very question has come. */
export function useLengths(sessionId: string, asked: Asked): Result<Lengths[]> | null {
  const [last, setLast] = useState<{ query: string; answer: Result<Lengths[]> } | null>(null);
  const query = encodeURIComponent(JSON.stringify(asked));
  useEffect(() => {
    const left = new AbortController();
    const signal = AbortSignal.any([left.signal, AbortSignal.timeout(PATIENCE_MS)]);
    void fetch(`/sessions/${sessionId}/tables/lengths?for=${query}`, { signal })
      .then((response) => response.json() as Promise<Result<Lengths[]>>)
      .catch(() => refuse(UNREACHABLE))
      .then((answer) => left.signal.aborted || setLast({ query, answer }));
    return () => left.abort();
  }, [sessionId, query]);
  return last?.query === query ? last.answer : null;
}
