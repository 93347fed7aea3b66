import clsx from "clsx";
import { has, set } from "es-toolkit/compat";
import { useId, type ClipboardEventHandler, type ReactNode } from "react";
import { useEditing } from "./editing";

type SectionProps = { title: string; lead?: string; action?: ReactNode; children: ReactNode };

export function Section({ title, lead, action, children }: SectionProps): ReactNode {
  return (
    <section aria-label={title} className="panel flex flex-col gap-3 p-4">
      <div className="flex flex-wrap items-center justify-between gap-x-2">
        <h2 className="text-xl">{title}</h2>
        {action}
        {lead && <p className="mt-1 basis-full text-sm text-soft">{lead}</p>}
      </div>
      {children}
    </section>
  );
}

interface FieldProps {
  label: string;
  /** For a screen reader, where the label alone would not tell the field from others. */
  name?: string;
  /** Where its text is in the draft, such as "roles.0.title". */
  path: string;
  /** The name of its problem, if that is not its path. */
  field?: string;
  value: string;
  hint?: string;
  placeholder?: string;
  kind?: "line" | "prose" | "number";
  /** In a grid, the row and the column say what it is. */
  bare?: boolean;
  className?: string;
  onPaste?: ClipboardEventHandler;
}

/** An empty field that is needed has a dashed edge, and no message, since that is no mistake yet. */
export function Field(props: FieldProps): ReactNode {
  const { label, name, path, field = path, value, hint, kind, bare, className } = props;
  const { problems, edit } = useEditing();
  const id = useId();
  const problem = problems[field];
  const mistake = value.trim() ? problem : undefined;
  const Control = kind === "prose" ? "textarea" : "input";
  return (
    <div className={clsx("flex min-w-0 flex-col gap-1", className)}>
      {!bare && (
        <label htmlFor={id} className="text-sm font-medium">
          {label}
        </label>
      )}
      <Control
        id={id}
        aria-label={bare ? label : name}
        aria-invalid={Boolean(problem)}
        aria-describedby={(mistake ?? hint) && `${id}-note`}
        autoComplete="off"
        placeholder={props.placeholder}
        value={value}
        onPaste={props.onPaste}
        onChange={({ target }) =>
          edit((draft) => {
            set(draft, path, target.value);
            // An id that came from a file would no longer fit the name.
            const idPath = path.replace(/\.title$/, ".id");
            if (idPath !== path && has(draft, idPath)) set(draft, idPath, "");
          })
        }
        className={clsx(
          "field w-full",
          bare && "px-2 py-1",
          kind === "prose" && "field-sizing-content max-h-96 min-h-24",
          // Where a box cannot grow with its text, as in older Safari, it starts tall.
          kind === "prose" && "not-supports-[field-sizing:content]:h-56",
          kind === "number" && "text-right tabular-nums",
          mistake ? "border-bad" : problem && "border-dashed bg-call/25",
        )}
      />
      {(mistake ?? hint) && (
        <p id={`${id}-note`} className={clsx("text-xs", mistake ? "text-bad" : "text-soft")}>
          {mistake ?? hint}
        </p>
      )}
    </div>
  );
}

/** A problem that belongs to a list, and to no one field. */
export function ListProblem({ field }: { field: string }): ReactNode {
  const problem = useEditing().problems[field];
  return (
    problem && (
      <p data-problem tabIndex={-1} className="text-sm text-bad">
        {problem}
      </p>
    )
  );
}
