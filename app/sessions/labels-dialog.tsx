import { useId, useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { Problem, TextField } from "@/app/_ui/controls/fields";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { useFirstField } from "@/app/_ui/hooks/use-first-field";
import type { CourseSummary } from "@/lib/courses/listing";
import type { Result } from "@/lib/engine/result";
import { LONGEST_TITLE } from "@/lib/sessions/limits";
import type { SessionSummary } from "@/lib/sessions/listing";
import { Form } from "@/app/_ui/controls/form";
import { nameKey } from "@/lib/sessions/names";
import { MeetingFields, meetingIn } from "./meeting-fields";

interface LabelsDialogProps {
  heading: string;
  lead?: string;
  session: SessionSummary;
  courses: CourseSummary[];
  /** Whether the labels are for a copy, which leaves the session itself where it is. */
  isCopy?: boolean;
  submitLabel: string;
  save: (labels: unknown) => Promise<Result>;
  onClose: () => void;
}

/** Asks for a title and a course, and in a course for a date and a section. */
export function LabelsDialog({
  heading,
  lead,
  session,
  courses,
  isCopy,
  submitLabel,
  save,
  onClose,
}: LabelsDialogProps): ReactNode {
  const { problem, pending, attempt } = useAttempt();
  const suggestions = useId();
  const first = useFirstField();
  const [typed, setTyped] = useState(session.course ?? "");
  const stays = session.course !== null && nameKey(session.course) === nameKey(typed);
  const course = courses.find(({ id, title }) =>
    stays ? id === session.courseId : nameKey(title) === nameKey(typed),
  );

  function hint(): string {
    const makes = typed.trim() && !course && "This makes a new course.";
    const leaves =
      session.course &&
      !stays &&
      !isCopy &&
      `The session, its reflections and its marks no longer count in “${session.course}”.`;
    return (
      [makes, leaves].filter(Boolean).join(" ") ||
      "Optional. A course has one class list for all its sessions."
    );
  }

  return (
    <Dialog title={heading} onClose={onClose}>
      <Form
        className="flex flex-col gap-4"
        onSubmit={(fields) => attempt(() => save({ ...meetingIn(fields), course: typed }), onClose)}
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
          hint={hint()}
          list={suggestions}
          autoComplete="off"
          maxLength={LONGEST_TITLE}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <datalist id={suggestions}>
          {courses.map(({ id, title }) => (
            <option key={id} value={title} />
          ))}
        </datalist>
        {typed.trim() && (
          <MeetingFields
            key={course?.id}
            date={isCopy ? null : session.date}
            section={stays ? session.section : null}
            sections={course?.sections ?? []}
          />
        )}
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" className="self-end" disabled={pending}>
          {submitLabel}
        </Button>
      </Form>
    </Dialog>
  );
}
