import { mean, meanBy } from "es-toolkit";
import { Eye, Printer } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Trial } from "@/app/_editor/trial";
import { Button } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { RoleSheet } from "@/app/_ui/role-sheet";
import type { Case } from "@/lib/cases/case";
import { figure } from "@/lib/cases/figure";
import type { TrialGame } from "@/lib/games/case/authoring";
import { useEditing } from "./form/editing";

/** The ways to try a case that is complete. */
export function Ways({ scenario }: { scenario: Case }): ReactNode {
  const { id, isSaved } = useEditing();
  const [shown, setShown] = useState<number | null>(null);
  const role = scenario.roles[shown ?? -1];
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => setShown(0)}>
          <Eye />
          Preview each role
        </Button>
        <Button disabled={!isSaved} onClick={() => open(`/library/${id}/briefs`)}>
          <Printer />
          Print the briefs
        </Button>
      </div>
      <Trial<TrialGame> key={JSON.stringify(scenario)}>
        {(games) => <TrialResult scenario={scenario} games={games} />}
      </Trial>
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

function TrialResult({ scenario, games }: { scenario: Case; games: TrialGame[] }): ReactNode {
  const deals = games.filter(({ isDeal }) => isDeal).length;
  const left = games.flatMap((game) => game.left ?? []);
  const onFrontier = left.filter((points) => points === 0).length;
  return (
    <>
      <p>
        <strong>
          {deals} of {games.length} simulated tables reached a deal.
        </strong>{" "}
        {left.length > 0 &&
          (onFrontier === deals
            ? "All of them ended on the frontier. "
            : `${onFrontier} ended on the frontier. On average, the total could have been ${figure(mean(left), 1)} higher at no cost to anyone. `)}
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
              <td>
                {figure(
                  meanBy(games, ({ points }) => points[at] ?? 0),
                  1,
                )}
              </td>
              <td>{figure(noDeal)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
