import clsx from "clsx";
import { useMemo, useState, type ReactNode } from "react";
import { counted } from "@/lib/engine/phrase";
import type { Result } from "@/lib/engine/result";
import { columnsOf, ROLES, type Layout, type Role, type Sheet } from "@/lib/sessions/roster/layout";
import { ONLY_MARKED, type Roster } from "@/lib/sessions/roster/people";
import type { TeamShape } from "@/lib/sessions/roster/teams";

const LABELS: Record<Role, string> = {
  name: "Full name",
  first: "First name",
  last: "Last name",
  preferred: "Preferred name",
  email: "E-mail",
  group: "Group",
  section: "Section",
  canvasId: "Canvas ID",
  studentNumber: "Student number",
  username: "Username",
};

const TEAM_SHAPES: Record<TeamShape, string> = {
  blocks: "Over each block",
  columns: "Over each column",
  rows: "First in each row",
};

const MOST_SKIPPED_SHOWN = 8;
const ROWS_AHEAD = 10;

interface ColumnsProps {
  sheet: Sheet;
  /** The columns that the instructor can point out. */
  roles: readonly Role[];
  onLayout: (layout: Layout) => void;
}

interface ReadingProps extends ColumnsProps {
  roster: Result<Roster>;
  /** Whether the choice of columns is folded away, for a list that was read without it. */
  folded?: boolean;
  /** The people who were read. */
  children: ReactNode;
}

/** How a list was read and what was left out of it, with the means to read it otherwise. */
export function Reading({ roster, folded, children, ...columns }: ReadingProps): ReactNode {
  const {
    sheet: { layout },
    onLayout,
  } = columns;
  const [isUnread] = useState(!roster.ok);
  const { marked, skipped } = roster.ok ? roster.value : { marked: [], skipped: [] };
  return (
    <>
      {folded ? (
        <details open={isUnread}>
          <summary className="min-h-6 text-sm font-medium text-accent">
            Say which column is which
          </summary>
          <Columns {...columns} />
        </details>
      ) : (
        <Columns {...columns} />
      )}
      {roster.ok ? (
        children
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
              onChange={({ target }) => onLayout({ ...layout, everyone: target.checked })}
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
    </>
  );
}

function Columns({ sheet: { rows, layout }, roles, onLayout }: ColumnsProps): ReactNode {
  const used = useMemo(() => columnsOf(rows), [rows]);
  const sample = rows[layout.start - 1] ?? rows[0] ?? [];

  function assign(role: Role, value: string): void {
    if (value in TEAM_SHAPES) {
      const teams = value as TeamShape;
      const start = teams === "columns" ? Math.max(1, layout.start) : layout.start;
      return onLayout({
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
    onLayout({ ...layout, teams, columns: { ...layout.columns, ...chosen } });
  }

  return (
    <div
      className={clsx(
        "grid grid-cols-2 gap-2 text-xs font-medium sm:grid-cols-4",
        roles.length > ROLES.length ? "md:grid-cols-6" : "md:grid-cols-7",
      )}
    >
      {roles.map((role) => (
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
          onChange={({ target }) => onLayout({ ...layout, start: Number(target.value) })}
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
