import { useEffect, useState } from "react";
import { fetchValue } from "@/app/_live/send";
import type { Result } from "@/lib/engine/result";

type Compare<Comparison> = () => Promise<Result<Comparison>>;

/**
 * What a list would change. Null until the server has answered this `compare`. It is asked again
 * when `register`, the people who are there already, changes.
 */
export function useComparison<Comparison>(
  compare: Compare<Comparison> | null,
  register: string,
): Comparison | null {
  const [answer, setAnswer] = useState<{ to: Compare<Comparison>; is: Comparison } | null>(null);
  useEffect(() => {
    if (!compare) return;
    let wanted = true;
    void fetchValue(compare).then((comparison) => {
      if (comparison && wanted) setAnswer({ to: compare, is: comparison });
    });
    return () => {
      wanted = false;
    };
  }, [compare, register]);
  return answer?.to === compare ? answer.is : null;
}
