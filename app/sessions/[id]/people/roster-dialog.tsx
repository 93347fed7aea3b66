import { useMemo, useState, type ReactNode } from "react";
import { ListDialog, type PreviewProps } from "@/app/_roster/list-dialog";
import { Reading } from "@/app/_roster/reading";
import { useComparison } from "@/app/_roster/use-comparison";
import { Button } from "@/app/_ui/controls/button";
import { Problem } from "@/app/_ui/controls/fields";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { counted } from "@/lib/engine/phrase";
import { ROLES } from "@/lib/sessions/roster/layout";
import { peopleIn } from "@/lib/sessions/roster/people";
import { useConsole } from "../console";
import { addClassList, compareClassList } from "./actions";
import { RosterChanges } from "./roster-changes";

export function RosterDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { id } = useConsole();
  return (
    <ListDialog
      reader={`/sessions/${id}/people/roster`}
      lead="Students pick their name, and you see who is missing."
      preview={(props) => <Preview {...props} />}
      onClose={onClose}
    />
  );
}

function Preview({ sheet, onLayout, onBack, onDone, notes }: PreviewProps): ReactNode {
  const { id, people: present } = useConsole();
  const [replace, setReplace] = useState(true);
  const { attempt, pending, problem } = useAttempt();
  const roster = useMemo(() => peopleIn(sheet), [sheet]);
  const people = roster.ok ? roster.value.people : null;
  const comparison = useComparison(
    useMemo(
      () => people && (() => compareClassList(id, { people, replace })),
      [id, people, replace],
    ),
    JSON.stringify(present.map(({ name, joinStatus }) => [name, joinStatus])),
  );
  const shown = comparison?.changes.map(({ was }) => was?.id ?? null);
  const hasList = present.some(({ listed, joinStatus }) => listed && joinStatus !== "removed");

  return (
    <div className="flex flex-col gap-3">
      <Reading {...{ sheet, roster, onLayout }} roles={ROLES}>
        <RosterChanges people={people ?? []} comparison={comparison} replace={replace} />
      </Reading>
      {notes}
      <Problem>{problem}</Problem>
      <div className="flex flex-wrap items-center justify-end gap-2">
        {hasList && (
          <label className="mr-auto flex min-h-9 items-center gap-2 text-sm">
            <input
              type="checkbox"
              checked={!replace}
              onChange={({ target }) => setReplace(!target.checked)}
            />
            Add to the earlier list, and drop nobody
          </label>
        )}
        <Button onClick={onBack}>Back</Button>
        <Button
          tone="primary"
          disabled={pending || !comparison}
          onClick={() => attempt(() => addClassList(id, { people, replace, shown }), onDone)}
        >
          {hasList
            ? "Update the list"
            : people
              ? `Add ${counted(people.length, "student")}`
              : "Add"}
        </Button>
      </div>
    </div>
  );
}
