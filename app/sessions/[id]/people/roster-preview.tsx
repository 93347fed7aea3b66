import { useMemo, useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Problem } from "@/app/_ui/controls/fields";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { counted } from "@/lib/engine/phrase";
import { columnsOf, ROLES, type Layout, type Role, type Sheet } from "@/lib/sessions/roster/layout";
import { ONLY_MARKED, peopleIn } from "@/lib/sessions/roster/people";
import type { TeamShape } from "@/lib/sessions/roster/teams";
import { useConsole } from "../console";
import { addClassList } from "./actions";
import { RosterChanges } from "./roster-changes";
import { useComparison } from "./use-comparison";

const LABELS: Record<Role, string> = {
  name: "Full name",
  first: "First name",
  last: "Last name",
  preferred: "Preferred name",
  email: "E-mail",
  group: "Group",
};

const TEAM_SHAPES: Record<TeamShape, string> = {
  blocks: "Over each block",
  columns: "Over each column",
  rows: "First in each row",
};

const MOST_SKIPPED_SHOWN = 8;
const ROWS_AHEAD = 10;

interface RosterPreviewProps {
  sheet: Sheet;
  onBack: () => void;
  onDone: () => void;
  children: ReactNode;
}

export function RosterPreview({ sheet, onBack, onDone, children }: RosterPreviewProps): ReactNode {
  const { id, people: present } = useConsole();
  const { rows } = sheet;
  // Read in another language, the file has other headings.
  const [chosen, setChosen] = useState(sheet);
  const { layout } = chosen.rows === rows ? chosen : sheet;
  const setLayout = (changed: Layout): void => setChosen({ rows, layout: changed });
  const [replace, setReplace] = useState(true);
  const { attempt, pending, problem } = useAttempt();
  const roster = useMemo(() => peopleIn({ rows, layout }), [rows, layout]);
  const { people, marked, skipped } = roster.ok
    ? roster.value
    : { people: [], marked: [], skipped: [] };
  const comparison = useComparison(roster.ok ? people : null, replace);
  const shown = comparison?.changes.map(({ was }) => was?.id ?? null);
  const hasList = present.some(({ listed, joinStatus }) => listed && joinStatus !== "removed");

  return (
    <div className="flex flex-col gap-3">
      <Columns sheet={{ rows, layout }} onChange={setLayout} />
      {roster.ok ? (
        <RosterChanges people={people} comparison={comparison} replace={replace} />
      ) : (
        <p role="alert" className="rounded-lg bg-call p-4">
          {`${roster.reason} Above, you can say which column is which.`}
        </p>
      )}
      {(marked.length > 0 || (!roster.ok && roster.reason === ONLY_MARKED)) && (
        <div className="flex flex-wrap items-center gap-x-4 text-sm">
          {!layout.everyone && marked.length > 0 && (
            <p className="wrap-anywhere text-soft">
              {`Left out: ${marked.map(({ name, cause }) => `${name} (${cause})`).join(" · ")}`}
            </p>
          )}
          <label className="flex min-h-6 items-center gap-2">
            <input
              type="checkbox"
              checked={layout.everyone ?? false}
              onChange={({ target }) => setLayout({ ...layout, everyone: target.checked })}
            />
            Include staff and dropped students
          </label>
        </div>
      )}
      {skipped.length > 0 && (
        <p className="text-sm wrap-anywhere text-soft">
          {`${counted(skipped.length, "row")} left out: ${skipped.slice(0, MOST_SKIPPED_SHOWN).join(" · ")}${skipped.length > MOST_SKIPPED_SHOWN ? " …" : ""}`}
        </p>
      )}
      {children}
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
            : roster.ok
              ? `Add ${counted(people.length, "student")}`
              : "Add"}
        </Button>
      </div>
    </div>
  );
}

function Columns({
  sheet: { rows, layout },
  onChange,
}: {
  sheet: Sheet;
  onChange: (layout: Layout) => void;
}): ReactNode {
  const used = useMemo(() => columnsOf(rows), [rows]);
  const sample = rows[layout.start - 1] ?? rows[0] ?? [];

  function assign(role: Role, value: string): void {
    if (value in TEAM_SHAPES) {
      const teams = value as TeamShape;
      const start = teams === "columns" ? Math.max(1, layout.start) : layout.start;
      return onChange({
        ...layout,
        teams,
        start,
        columns: { ...layout.columns, group: undefined },
      });
    }
    // A name is in one column or in two, never both.
    const rivals =
      role === "name"
        ? { first: undefined, last: undefined }
        : (role === "first" || role === "last") && { name: undefined };
    const chosen = value === "" ? { [role]: undefined } : { ...rivals, [role]: Number(value) };
    const teams = role !== "group" && layout.teams === "blocks" ? "blocks" : undefined;
    onChange({ ...layout, teams, columns: { ...layout.columns, ...chosen } });
  }

  return (
    <div className="grid grid-cols-2 gap-2 text-xs font-medium sm:grid-cols-4 md:grid-cols-7">
      {ROLES.map((role) => (
        <label key={role} className="flex min-w-0 flex-col gap-1">
          {LABELS[role]}
          <select
            value={(role === "group" ? layout.teams : undefined) ?? layout.columns[role] ?? ""}
            onChange={({ target }) => assign(role, target.value)}
            className="field px-2 py-1.5 text-sm font-normal"
          >
            <option value="">None</option>
            {used.map((column) => (
              <option key={column} value={column}>
                {sample[column]?.slice(0, 40) || `Column ${column + 1}`}
              </option>
            ))}
            {role === "group" &&
              Object.entries(TEAM_SHAPES).map(([shape, label]) => (
                <option key={shape} value={shape}>
                  {label}
                </option>
              ))}
          </select>
        </label>
      ))}
      <label className="flex min-w-0 flex-col gap-1">
        Start at
        <select
          value={layout.start}
          onChange={({ target }) => onChange({ ...layout, start: Number(target.value) })}
          className="field px-2 py-1.5 text-sm font-normal"
        >
          {rows.slice(0, layout.start + ROWS_AHEAD).map((row, index) => (
            <option key={index} value={index}>
              {row.find(Boolean)?.slice(0, 40) ?? "An empty row"}
            </option>
          ))}
        </select>
      </label>
    </div>
  );
}
