import { useMemo, useState, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { likelyMatches } from "@/lib/sessions/joining/likely-matches";
import { useConsole } from "../console";
import { changeAttendee } from "../people/actions";

const AT_ONCE = 3;

/** Asks about those who joined before the class list came, or passed their own name by. */
export function MatchQuestions(): ReactNode {
  const { id, people } = useConsole();
  const [declined, setDeclined] = useState<string[]>([]);
  const questions = useMemo(() => likelyMatches(people), [people])
    .map((pair) => ({ ...pair, key: `${pair.typed.id} ${pair.missing.id}` }))
    .filter(({ key }) => !declined.includes(key));
  if (questions.length === 0) return null;
  return (
    <ul aria-label="Names to match" className="divide-y rounded-xl border bg-card px-3">
      {questions.slice(0, AT_ONCE).map(({ typed, missing, key }) => (
        <li key={key} className="flex flex-wrap items-center gap-2 py-2 text-sm">
          <p className="min-w-0 flex-1 basis-48 wrap-anywhere">
            Is <Name>{typed.name}</Name> the <Name>{missing.name}</Name> on your list?
          </p>
          <Button
            onClick={() => {
              const change = { type: "identify", as: missing.name };
              void send(() => changeAttendee(id, { person: typed.id, change }));
            }}
          >
            Yes, match
          </Button>
          <Button tone="quiet" onClick={() => setDeclined([...declined, key])}>
            No
          </Button>
        </li>
      ))}
    </ul>
  );
}

function Name({ children }: { children: string }): ReactNode {
  return (
    <bdi translate="no" className="font-semibold">
      {children}
    </bdi>
  );
}
