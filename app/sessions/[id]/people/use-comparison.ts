import { useEffect, useState } from "react";
import { fetchValue } from "@/app/_live/send";
import type { Comparison } from "@/lib/sessions/roster/import";
import type { Listed } from "@/lib/sessions/roster/people";
import { useConsole } from "../console";
import { compareClassList } from "./actions";

interface Answer {
  people: Listed[];
  replace: boolean;
  comparison: Comparison;
}

/** What this list would change, asked again as people join. Null until the server has said. */
export function useComparison(people: Listed[] | null, replace: boolean): Comparison | null {
  const { id, people: present } = useConsole();
  const [answer, setAnswer] = useState<Answer | null>(null);
  const register = JSON.stringify(present.map(({ name, joinStatus }) => [name, joinStatus]));
  useEffect(() => {
    if (!people) return;
    let wanted = true;
    void fetchValue(() => compareClassList(id, { people, replace })).then((comparison) => {
      if (comparison && wanted) setAnswer({ people, replace, comparison });
    });
    return () => {
      wanted = false;
    };
  }, [id, people, replace, register]);
  return answer?.people === people && answer.replace === replace ? answer.comparison : null;
}
