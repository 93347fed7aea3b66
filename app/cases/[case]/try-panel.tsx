import { Bot, Eye, Printer } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { Problem } from "@/app/_ui/controls/fields";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import type { Case } from "@/lib/cases/case";
import { figure } from "@/lib/cases/figure";
import { TRIAL_GAMES } from "@/lib/cases/limits";
import { counted } from "@/lib/engine/phrase";
import type { Trial } from "@/lib/scenarios/trial-thread";
import { post } from "../post";
import { useEditing } from "./form/editing";
import { RoleSheet } from "./role-sheet";

type TryProps = { id: string; scenario: Case | null; isSaved: boolean };

/** Says whether the case can be launched, and offers the ways to try one that can. */
export function TryPanel({ id, scenario, isSaved }: TryProps): ReactNode {
  const { problems } = useEditing();
  return (
    <section aria-label="Try it" className="panel flex flex-col gap-2 p-4 text-sm lg:order-first">
      {scenario ? (
        <Ways {...{ id, scenario, isSaved }} />
      ) : (
        <div className="flex items-center justify-between gap-2">
          <p>
            <strong>
              {counted(Object.keys(problems).length, "thing")} to fill in or put right
            </strong>{" "}
            before a class can play this version.
          </p>
          <Button
            onClick={() =>
              document.querySelector<HTMLElement>("[aria-invalid=true], [data-problem]")?.focus()
            }
          >
            Show me
          </Button>
        </div>
      )}
    </section>
  );
}

function Ways({ id, scenario, isSaved }: TryProps & { scenario: Case }): ReactNode {
  const [shown, setShown] = useState<number | null>(null);
  const [played, setPlayed] = useState<{ scenario: Case; trial: Trial } | null>(null);
  const { problem, pending, attempt } = useAttempt();
  const role = scenario.roles[shown ?? -1];
  return (
    <>
      <p>
        <strong>Ready to play.</strong> Launch it from any session.
      </p>
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => setShown(0)}>
          <Eye />
          Preview each role
        </Button>
        <Button disabled={!isSaved} onClick={() => open(`/cases/${id}/briefs`)}>
          <Printer />
          Print the briefs
        </Button>
        <Button
          disabled={!isSaved || pending}
          onClick={() =>
            attempt(
              () => post<Trial>(`/cases/${id}/trial`),
              (trial) => setPlayed({ scenario, trial }),
            )
          }
        >
          <Bot />
          {pending ? "Bots are playing…" : `Let bots play it ${TRIAL_GAMES} times`}
        </Button>
      </div>
      <Problem>{problem}</Problem>
      <div role="status" className="empty:hidden">
        {pending && <p className="animate-pulse text-soft">A large case can take minutes. </p>}
        {played?.scenario === scenario && <TrialResult {...played} />}
      </div>
      {role && (
        <Dialog wide title="What each role reads" onClose={() => setShown(null)}>
          <div role="group" aria-label="Role" className="mb-4 flex flex-wrap gap-1">
            {scenario.roles.map(({ title }, at) => (
              <Button
                key={at}
                tone={at === shown ? "primary" : "plain"}
                className="max-w-full"
                aria-pressed={at === shown}
                onClick={() => setShown(at)}
              >
                <span className="truncate">{title}</span>
              </Button>
            ))}
          </div>
          <RoleSheet scenario={scenario} role={role} />
        </Dialog>
      )}
    </>
  );
}

function TrialResult({ scenario, trial }: { scenario: Case; trial: Trial }): ReactNode {
  const { deals, meanPoints, frontier } = trial;
  return (
    <div className="flex flex-col gap-2 rounded-lg bg-paper p-3 wrap-anywhere">
      <p>
        <strong>
          {deals} of {TRIAL_GAMES} simulated tables reached a deal.
        </strong>{" "}
        {frontier &&
          (frontier.deals === deals
            ? "All of them ended on the frontier. "
            : `${frontier.deals} ended on the frontier. On average, the total could have been ${figure(frontier.meanLeft, 1)} higher at no cost to anyone. `)}
        Students will differ.
      </p>
      <table>
        <thead className="text-xs text-soft">
          <tr className="text-right *:font-medium">
            <th className="text-left">Role</th>
            <th>Mean</th>
            <th>No deal</th>
          </tr>
        </thead>
        <tbody>
          {scenario.roles.map(({ title, noDeal }, at) => (
            <tr key={at} className="border-t text-right tabular-nums">
              <td className="text-left">{title}</td>
              <td>{figure(meanPoints[at] ?? 0, 1)}</td>
              <td>{figure(noDeal)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
