import { useEffect, useId, useRef, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { Problem, TextField } from "@/app/_ui/controls/fields";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import type { Result } from "@/lib/engine/result";
import { LONGEST_TITLE } from "@/lib/sessions/limits";
import type { SessionSummary } from "@/lib/sessions/listing";
import { Form } from "@/app/_ui/controls/form";

interface LabelsDialogProps {
  heading: string;
  lead?: string;
  session: SessionSummary;
  courses: string[];
  submitLabel: string;
  save: (labels: Record<string, FormDataEntryValue>) => Promise<Result>;
  onClose: () => void;
}

/** Asks for a title and a course. */
export function LabelsDialog({
  heading,
  lead,
  session,
  courses,
  submitLabel,
  save,
  onClose,
}: LabelsDialogProps): ReactNode {
  const { problem, pending, attempt } = useAttempt();
  const suggestions = useId();
  const first = useRef<HTMLInputElement>(null);
  useEffect(() => {
    first.current?.focus();
    first.current?.select();
  }, []);
  return (
    <Dialog title={heading} onClose={onClose}>
      <Form
        className="flex flex-col gap-4"
        onSubmit={(fields) => attempt(() => save(Object.fromEntries(fields)), onClose)}
      >
        {lead && <p className="text-soft">{lead}</p>}
        <TextField
          ref={first}
          label="Title"
          required
          autoComplete="off"
          maxLength={LONGEST_TITLE}
          name="title"
          defaultValue={session.title}
        />
        <TextField
          label="Course"
          hint="Optional. Sessions of one course are listed together."
          list={suggestions}
          autoComplete="off"
          maxLength={LONGEST_TITLE}
          name="course"
          defaultValue={session.course ?? ""}
        />
        <datalist id={suggestions}>
          {courses.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" className="self-end" disabled={pending}>
          {submitLabel}
        </Button>
      </Form>
    </Dialog>
  );
}
