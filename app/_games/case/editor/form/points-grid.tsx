import { set } from "es-toolkit/compat";
import { useState, type ClipboardEventHandler, type ReactNode } from "react";
import { Field, ListProblem, Section } from "@/app/_editor/parts";
import { Tabs } from "@/app/_ui/controls/tabs";
import { blankIssue, blankRow, issueName, roleName, rowsOf } from "@/lib/cases/draft/draft";
import type { DraftIssue } from "@/lib/cases/draft/draft";
import { readingsOf } from "@/lib/cases/draft/numbers";
import type { Place } from "@/lib/cases/draft/paste-places";
import { MOST_ISSUES, MOST_OPTIONS } from "@/lib/cases/limits";
import { SeatMarker } from "@/lib/charts/screen/shapes";
import { useEditing } from "./editing";
import { AddButton, RemoveButton } from "./list-buttons";
import { PasteButton, PasteDialog, usePaste, type Clipping } from "./paste-dialog";

type PasteAt = (start: Place) => ClipboardEventHandler;

export function PointsGrid(): ReactNode {
  const { draft } = useEditing();
  const { roles, issues } = draft;
  const paste = usePaste();
  const [clipping, setClipping] = useState<Clipping | null>(null);
  const rowsBefore = (at: number): number => issues.slice(0, at).flatMap(rowsOf).length;

  // One cell is pasted as any text is.
  const pasteAt: PasteAt = (start) => (event) => {
    const text = event.clipboardData.getData("text");
    if (!/[\t\n;,]/.test(text.trim()) || readingsOf(text).length > 0) return;
    event.preventDefault();
    const problem = paste(text, start);
    if (problem) setClipping({ text, start, problem });
  };

  return (
    <Section
      title="Issues and points"
      lead="A deal picks one row of each issue, and each role adds up its own points."
      action={<PasteButton onClick={() => setClipping({ text: "", problem: null })} />}
    >
      <div className="relative overflow-x-auto">
        <table className="w-full text-sm [&_td]:p-0.5 [&_td]:align-top">
          {issues.map((issue, at) => (
            <IssueRows
              key={at}
              {...{ issue, at }}
              pasteAt={({ row, role }) => pasteAt({ row: rowsBefore(at) + row, role })}
            />
          ))}
          <tbody>
            <RoleHeadings>
              <AddButton
                label="Add an issue"
                disabled={issues.length >= MOST_ISSUES}
                change={(next) => next.issues.push(blankIssue(roles))}
              />
            </RoleHeadings>
            <tr>
              <th scope="row" className="px-2 text-left">
                With no deal
              </th>
              {roles.map(({ noDeal }, role) => (
                <td key={role}>
                  <Field
                    bare
                    kind="number"
                    label={`${roleName(draft, role)}: no deal`}
                    path={`roles.${role}.noDeal`}
                    value={noDeal}
                    onPaste={pasteAt({ row: rowsBefore(issues.length), role })}
                  />
                </td>
              ))}
            </tr>
          </tbody>
        </table>
      </div>
      <ListProblem field="issues" />
      {clipping && <PasteDialog clipping={clipping} onClose={() => setClipping(null)} />}
    </Section>
  );
}

function RoleHeadings({ children }: { children: ReactNode }): ReactNode {
  const { draft } = useEditing();
  return (
    <tr>
      <td className="min-w-28 align-bottom!">{children}</td>
      {draft.roles.map((_, role) => (
        <th
          key={role}
          scope="col"
          className="w-24 min-w-18 px-1 pt-2 pb-1 text-right align-bottom text-xs font-medium wrap-anywhere"
        >
          <SeatMarker seat={role + 1} /> {roleName(draft, role)}
        </th>
      ))}
      <td className="w-10" />
    </tr>
  );
}

const KINDS: { key: DraftIssue["kind"]; label: string }[] = [
  { key: "options", label: "Options" },
  { key: "range", label: "A range" },
];

const ENDS = [
  { label: "Lowest", field: "from" },
  { label: "Highest", field: "to" },
];

type IssueProps = { issue: DraftIssue; at: number; pasteAt: PasteAt };

function IssueRows({ issue, at, pasteAt }: IssueProps): ReactNode {
  const { draft, edit } = useEditing();
  const { roles, issues } = draft;
  const { title, kind, options, step, unit } = issue;
  const [name, path] = [issueName(draft, at), `issues.${at}`];
  return (
    <tbody className="border-b">
      <tr>
        <td colSpan={roles.length + 1} className="pt-3!">
          <div className="flex flex-wrap items-start gap-2">
            <Field
              bare
              className="flex-1 basis-36 text-base font-semibold"
              label={`Name of issue ${at + 1}`}
              placeholder={`Name of issue ${at + 1}`}
              path={`${path}.title`}
              value={title}
            />
            <Tabs
              label={`Kind of ${name}`}
              tabs={KINDS}
              current={kind}
              onPick={(picked) => edit((next) => set(next, `${path}.kind`, picked))}
            />
          </div>
        </td>
        <td className="pt-3!">
          <RemoveButton
            label={name}
            loses="Its options and points"
            disabled={issues.length <= 1}
            change={(next) => next.issues.splice(at, 1)}
          />
        </td>
      </tr>
      <RoleHeadings>
        {kind === "range" && (
          <p className="text-xs text-soft">
            The lowest value, then the highest. Points run evenly between.
          </p>
        )}
      </RoleHeadings>
      {rowsOf(issue).map(({ text, points }, row) => {
        const end = kind === "range" ? ENDS[row] : undefined;
        const label = end?.label ?? `Option ${row + 1}`;
        const rowName = (!end && text.trim()) || label;
        return (
          <tr key={row}>
            <td>
              <Field
                bare
                label={`${label} of ${name}`}
                placeholder={label}
                path={`${path}.${kind}.${row}.text`}
                field={`${path}.${end?.field ?? `options.${row}`}`}
                value={text}
              />
            </td>
            {roles.map((_, role) => (
              <td key={role}>
                <Field
                  bare
                  kind="number"
                  label={`${roleName(draft, role)}: ${name}, ${rowName}`}
                  path={`${path}.${kind}.${row}.points.${role}`}
                  field={`points.${at}.${row}.${role}`}
                  value={points[role] ?? ""}
                  onPaste={pasteAt({ row, role })}
                />
              </td>
            ))}
            <td>
              {!end && options.length > 2 && (
                <RemoveButton
                  label={rowName}
                  loses={points.some(Boolean) && "Its points"}
                  disabled={false}
                  change={(next) => next.issues[at]?.options.splice(row, 1)}
                />
              )}
            </td>
          </tr>
        );
      })}
      <tr>
        <td colSpan={roles.length + 2} className="pb-2!">
          {kind === "range" ? (
            <div className="grid max-w-xs grid-cols-2 gap-2 py-1">
              <Field
                label="In steps of"
                name={`${name}, in steps of`}
                path={`${path}.step`}
                value={step}
              />
              <Field
                label="Unit"
                name={`Unit of ${name}`}
                placeholder="€, %, weeks"
                path={`${path}.unit`}
                value={unit}
              />
            </div>
          ) : (
            <AddButton
              label="Add an option"
              disabled={options.length >= MOST_OPTIONS}
              change={(next) => next.issues[at]?.options.push(blankRow(roles))}
            />
          )}
          <ListProblem field={`${path}.options`} />
        </td>
      </tr>
    </tbody>
  );
}
