import { range } from "es-toolkit";
import { useId, type ReactNode } from "react";
import type { OptionField, PerSeatField } from "@/lib/engine/options";

interface RowProps {
  label: string;
  help: string;
  control: (props: { id: string; "aria-describedby": string }) => ReactNode;
  children?: ReactNode;
}

export function Row({ label, help, control, children }: RowProps): ReactNode {
  const id = useId();
  return (
    <div className="grid grid-cols-[1fr_auto] items-center gap-x-4 gap-y-2 py-2.5">
      <div>
        <label htmlFor={id} className="text-sm font-medium">
          {label}
        </label>
        <p id={`${id}-help`} className="text-xs text-soft">
          {help}
        </p>
      </div>
      {control({ id, "aria-describedby": `${id}-help` })}
      {children}
    </div>
  );
}

interface ChoiceRowProps<Value> {
  label: string;
  help: string;
  choices: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function ChoiceRow<Value>({
  label,
  help,
  choices,
  value,
  onChange,
}: ChoiceRowProps<Value>): ReactNode {
  return (
    <Row
      label={label}
      help={help}
      control={(props) => (
        <select
          {...props}
          className="field max-w-48 px-2 py-1.5 text-sm"
          value={choices.findIndex((choice) => choice.value === value)}
          onChange={({ target }) => onChange(choices[target.selectedIndex]?.value as Value)}
        >
          {choices.map((choice, index) => (
            <option key={index} value={index}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    />
  );
}

interface OptionRowProps {
  field: OptionField;
  value: unknown;
  onChange: (value: unknown) => void;
}

export function OptionRow({ field, value, onChange }: OptionRowProps): ReactNode {
  const { label, help } = field;
  if (field.kind === "choice")
    return (
      <ChoiceRow
        label={label}
        help={help}
        choices={field.choices}
        value={value}
        onChange={onChange}
      />
    );
  const [on, off] = field.kind === "switch" ? [true, false] : [field.suggestion, null];
  return (
    <Row
      label={label}
      help={help}
      control={(props) => (
        <input
          {...props}
          type="checkbox"
          className="size-5"
          checked={value !== off}
          onChange={({ target }) => onChange(target.checked ? on : off)}
        />
      )}
    >
      {field.kind === "per-seat" && value !== null && (
        <PerSeat field={field} rows={value as Rows} onChange={onChange} />
      )}
    </Row>
  );
}

type Rows = PerSeatField["suggestion"];

function PerSeat({
  field,
  rows,
  onChange,
}: {
  field: PerSeatField;
  rows: Rows;
  onChange: (rows: Rows) => void;
}): ReactNode {
  const values = range(field.min, field.max + 1);
  return (
    <table className="col-span-2 text-center text-xs">
      <thead className="text-soft">
        <tr>
          <td />
          {rows.map((_, index) => (
            <th key={index} className="font-normal">
              Seat {index + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {field.columns.map(({ key, label }) => (
          <tr key={key}>
            <th className="text-left font-medium">{label}</th>
            {rows.map((row, index) => (
              <td key={index} className="py-0.5">
                <select
                  aria-label={`${label} of seat ${index + 1}`}
                  className="field px-1 py-1"
                  value={row[key]}
                  onChange={({ target }) =>
                    onChange(rows.with(index, { ...row, [key]: Number(target.value) }))
                  }
                >
                  {values.map((value) => (
                    <option key={value}>{value}</option>
                  ))}
                </select>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
