import type { ReactNode } from "react";
import type { OptionField } from "@/lib/engine/options";
import type { Settings } from "@/lib/sessions/launch/settings";
import { ChoiceRow, OptionRow } from "./option-rows";

interface ExperimentRowsProps {
  fields: OptionField[];
  settings: Settings;
  onChange: (changed: Partial<Settings>) => void;
}

function otherThan(value: unknown, field: OptionField): unknown {
  if (field.kind === "choice") {
    const at = field.choices.findIndex((choice) => choice.value === value);
    return (field.choices[at - 1] ?? field.choices[at + 1])?.value ?? value;
  }
  if (field.kind === "switch") return !value;
  return value === null ? field.suggestion : null;
}

/** One choice sets up an experiment on one option. More can be made to differ beneath it. */
export function ExperimentRows({
  fields,
  settings: { options, contrast },
  onChange,
}: ExperimentRowsProps): ReactNode {
  const varied = fields.filter(({ key }) => contrast && key in contrast);
  const row = (field: OptionField): ReactNode => (
    <OptionRow
      key={field.key}
      field={{ ...field, label: `${field.label}, at the other half` }}
      value={{ ...options, ...contrast }[field.key]}
      onChange={(value) => onChange({ contrast: { ...contrast, [field.key]: value } })}
    />
  );
  return (
    <div>
      <ChoiceRow
        label="Class experiment"
        help="Half of the tables, drawn at the launch, play with this option changed. The debrief compares the halves."
        choices={[
          { value: null, label: "None" },
          ...fields.map((field) => ({ value: field, label: field.label })),
        ]}
        value={varied[0] ?? null}
        onChange={(field) =>
          onChange({ contrast: field && { [field.key]: otherThan(options[field.key], field) } })
        }
      />
      {contrast && (
        <details className="mb-3 rounded-lg bg-paper px-3">
          <summary className="py-2 text-sm font-medium">
            <span>The other half’s options</span>
          </summary>
          <div className="divide-y border-t">{fields.map(row)}</div>
        </details>
      )}
    </div>
  );
}
