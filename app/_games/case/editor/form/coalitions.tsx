import { set } from "es-toolkit/compat";
import type { ReactNode } from "react";
import { Field, ListProblem, Section } from "@/app/_editor/parts";
import { roleName } from "@/lib/cases/draft/draft";
import { useEditing } from "./editing";
import { AddButton, RemoveButton } from "./list-buttons";

export function Coalitions(): ReactNode {
  const { draft, edit } = useEditing();
  const { roles, coalitions } = draft;
  return (
    <Section
      title="Coalitions"
      lead="Tick who is in each, and give the sum that they could split. Only one can form."
    >
      {coalitions.map(({ members, value }, at) => (
        <div key={at} role="group" aria-label={`Coalition ${at + 1}`} className="border-t pt-2">
          <div className="flex items-start gap-2">
            <div className="flex min-w-0 flex-1 flex-wrap gap-x-4 text-sm">
              {roles.map((_, role) => (
                <label key={role} className="flex min-h-9 items-center gap-1.5 wrap-anywhere">
                  <input
                    type="checkbox"
                    checked={members[role] ?? false}
                    onChange={() =>
                      edit((next) => set(next, `coalitions.${at}.members.${role}`, !members[role]))
                    }
                  />
                  {roleName(draft, role)}
                </label>
              ))}
            </div>
            <Field
              bare
              kind="number"
              className="w-24"
              label={`Value of coalition ${at + 1}`}
              placeholder="Value"
              path={`coalitions.${at}.value`}
              value={value}
            />
            <RemoveButton
              label={`coalition ${at + 1}`}
              loses={value !== "" && "Its value"}
              disabled={coalitions.length <= 1}
              change={(next) => next.coalitions.splice(at, 1)}
            />
          </div>
          <ListProblem field={`coalitions.${at}.roles`} />
        </div>
      ))}
      <AddButton
        label="Add a coalition"
        disabled={coalitions.length >= 2 ** roles.length - roles.length - 1}
        change={(next) => next.coalitions.push({ members: roles.map(() => false), value: "" })}
      />
    </Section>
  );
}
