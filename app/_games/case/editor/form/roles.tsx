import { set } from "es-toolkit/compat";
import type { ReactNode } from "react";
import { Field, Section } from "@/app/_editor/parts";
import { addRole, removeRole, roleName } from "@/lib/cases/draft/draft";
import { ROLES } from "@/lib/cases/limits";
import { SeatMarker } from "@/lib/charts/screen/shapes";
import { useEditing } from "./editing";
import { AddButton, RemoveButton } from "./list-buttons";

export function Roles(): ReactNode {
  const { draft } = useEditing();
  const { roles, kind } = draft;
  return (
    <Section title="Roles" lead="A student reads only their own role’s brief and points.">
      <div className="grid gap-3 md:grid-cols-2">
        {roles.map(({ title, brief, noDeal }, at) => (
          <div key={at} className="flex min-w-0 flex-col gap-2 rounded-lg bg-paper p-3">
            <div className="flex items-start gap-2">
              <SeatMarker seat={at + 1} className="mt-2.5 size-3.5" />
              <Field
                bare
                className="flex-1 font-semibold"
                label={`Name of role ${at + 1}`}
                placeholder={`Name of role ${at + 1}`}
                path={`roles.${at}.title`}
                value={title}
              />
              <RemoveButton
                label={roleName(draft, at)}
                loses="Its brief and points"
                disabled={roles.length <= ROLES.min}
                change={(next) => removeRole(next, at)}
              />
            </div>
            <Field
              label="Confidential brief"
              name={`Confidential brief for ${roleName(draft, at)}`}
              kind="prose"
              className="text-sm"
              path={`roles.${at}.brief`}
              value={brief}
            />
            {kind === "coalitions" && (
              <Field
                label="Points if left out"
                name={`Points if left out for ${roleName(draft, at)}`}
                path={`roles.${at}.noDeal`}
                value={noDeal}
              />
            )}
          </div>
        ))}
      </div>
      <AddButton label="Add a role" disabled={roles.length >= ROLES.max} change={addRole} />
      {kind === "issues" && roles.length > 2 && <Signatures />}
    </Section>
  );
}

function Signatures(): ReactNode {
  const { draft, edit } = useEditing();
  const { roles } = draft;
  const needed = draft.needed ?? roles.length;
  return (
    <div className="flex flex-col gap-2 border-t pt-3 text-sm">
      <label className="flex items-center gap-2 font-medium">
        How many must sign
        <select
          className="field py-1"
          value={needed}
          onChange={({ target }) =>
            edit((next) => (next.needed = +target.value < roles.length ? +target.value : null))
          }
        >
          {roles.slice(1).map((_, at) => (
            <option key={at} value={at + 2}>
              {at + 2 === roles.length ? "All" : `${at + 2} of the ${roles.length}`}
            </option>
          ))}
        </select>
      </label>
      {needed < roles.length && (
        <fieldset className="flex flex-wrap gap-x-4">
          <legend className="font-medium">Who has a veto, and so must be among them</legend>
          {roles.map(({ veto }, at) => (
            <label key={at} className="flex min-h-8 items-center gap-1.5 wrap-anywhere">
              <input
                type="checkbox"
                checked={veto}
                onChange={() => edit((next) => set(next, `roles.${at}.veto`, !veto))}
              />
              {roleName(draft, at)}
            </label>
          ))}
        </fieldset>
      )}
    </div>
  );
}
