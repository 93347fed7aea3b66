import { useId, useState, type ReactNode } from "react";
import {
  isRange,
  levelCount,
  levelText,
  levelValue,
  type Issue,
  type RangeIssue,
} from "@/lib/cases/case";

interface LevelFieldProps<Kind extends Issue = Issue> {
  label: string;
  issue: Kind;
  level: number | null;
  onChange: (level: number) => void;
  /** Shown at the end of the row. */
  aside?: ReactNode;
}

/** A range with more levels than this is typed, or slid, and not picked from a list. */
const MOST_LISTED = 21;

export function LevelField({ label, issue, level, onChange, aside }: LevelFieldProps): ReactNode {
  const id = useId();
  const count = levelCount(issue);
  const isTyped = isRange(issue) && count > MOST_LISTED;
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm">
      <label
        htmlFor={id}
        className="min-w-24 flex-1 font-medium wrap-anywhere phone:min-w-20 phone:text-[13px] phone:leading-4"
      >
        {label}
        {isTyped && issue.unit && ` (${issue.unit})`}
      </label>
      {isTyped ? (
        <TypedLevel {...{ id, issue, level, onChange }} />
      ) : (
        <select
          id={id}
          required
          className="field w-40 py-1.5 pointer-coarse:min-h-11 @3xl:w-48 phone:w-44 phone:truncate phone:px-1.5"
          value={level ?? ""}
          onChange={({ target }) => onChange(Number(target.value))}
        >
          {level === null && <option value="">Choose…</option>}
          {Array.from({ length: count }, (_, each) => (
            <option key={each} value={each}>
              {levelText(issue, each)}
            </option>
          ))}
        </select>
      )}
      {aside && <span className="min-w-8 text-right text-soft">{aside}</span>}
      {isTyped && level !== null && (
        <input
          type="range"
          aria-label={`Slide: ${label}`}
          aria-valuetext={levelText(issue, level)}
          className="h-8 w-full"
          max={count - 1}
          value={level}
          onChange={({ target }) => onChange(Number(target.value))}
        />
      )}
    </div>
  );
}

/** A number that is not one of the levels stays in the box, where the form refuses it and says why. */
function TypedLevel({
  id,
  issue,
  level,
  onChange,
}: Omit<LevelFieldProps<RangeIssue>, "label"> & { id: string }): ReactNode {
  const [typed, setTyped] = useState<{ text: string; level: number | null } | null>(null);
  const shown = level === null ? "" : levelValue(issue, level);
  return (
    <input
      id={id}
      type="number"
      required
      className="field w-40 py-1.5 pointer-coarse:min-h-11"
      min={issue.from}
      max={issue.to}
      step={issue.step}
      value={typed && typed.level === level ? typed.text : shown}
      onChange={({ target }) => {
        const meant = Math.round((target.valueAsNumber - issue.from) / issue.step);
        const now = target.validity.valid ? meant : level;
        setTyped({ text: target.value, level: now });
        if (now !== null) onChange(now);
      }}
    />
  );
}
