import { useId, type ReactNode } from "react";
import { TextField } from "@/app/_ui/controls/fields";
import type { SessionSummary } from "@/lib/sessions/listing";

type Meeting = Pick<SessionSummary, "date" | "section">;

/** What a form with these fields and a title holds. */
export function meetingIn(fields: FormData): Record<keyof Meeting | "title", unknown> {
  const given = (name: string): unknown => fields.get(name) || null;
  return { title: fields.get("title"), date: given("date"), section: given("section") };
}

interface MeetingFieldsProps extends Partial<Meeting> {
  sections: string[];
  needsDate?: boolean;
}

/** When a course's session meets, and for whom. A course of one section is not asked. */
export function MeetingFields({
  date,
  section,
  sections,
  needsDate,
}: MeetingFieldsProps): ReactNode {
  const id = useId();
  const choices = [...new Set([...sections, ...(section ? [section] : [])])];
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField
        name="date"
        label="Date"
        type="date"
        required={needsDate}
        min="2000-01-01"
        max="2099-12-31"
        defaultValue={date ?? ""}
      />
      {(choices.length > 1 || section) && (
        <div className="flex flex-col gap-1">
          <label htmlFor={id} className="text-sm font-medium">
            Section
          </label>
          <select id={id} name="section" defaultValue={section ?? ""} className="field flex-1">
            <option value="">All sections</option>
            {choices.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </div>
      )}
    </div>
  );
}
