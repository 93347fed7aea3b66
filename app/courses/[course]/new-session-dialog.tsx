import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { Problem, TextField } from "@/app/_ui/controls/fields";
import { Form } from "@/app/_ui/controls/form";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { useFirstField } from "@/app/_ui/hooks/use-first-field";
import { browserTimeZone } from "@/app/_ui/time/time-zone";
import { MeetingFields, meetingIn } from "@/app/sessions/meeting-fields";
import { MOST_WEEKS } from "@/lib/courses/limits";
import type { CourseSummary } from "@/lib/courses/listing";
import { LONGEST_TITLE } from "@/lib/sessions/limits";
import type { SessionSummary } from "@/lib/sessions/listing";
import { newCourseSession } from "../actions";

interface NewSessionDialogProps {
  course: CourseSummary;
  sessions: SessionSummary[];
  onClose: () => void;
}

export function NewSessionDialog({ course, sessions, onClose }: NewSessionDialogProps): ReactNode {
  const { attempt, pending, problem } = useAttempt();
  const first = useFirstField();
  const countOf = (name: string | null): number =>
    sessions.filter(({ section }) => section === null || section === name).length;
  const next = 1 + Math.min(sessions.length, ...course.sections.map(countOf));

  function add(fields: FormData): void {
    const series = {
      ...meetingIn(fields),
      weeks: Number(fields.get("weeks")),
      timeZone: browserTimeZone(),
    };
    attempt(() => newCourseSession(course.id, series), onClose);
  }

  return (
    <Dialog title="Add sessions" onClose={onClose}>
      <Form className="flex flex-col gap-4" onSubmit={add}>
        <TextField
          ref={first}
          name="title"
          label="Title"
          required
          autoComplete="off"
          maxLength={LONGEST_TITLE}
          defaultValue={`Week ${next}`}
        />
        <MeetingFields needsDate sections={course.sections} />
        <TextField
          name="weeks"
          label="Number of weeks"
          hint="One session a week. A number at the end of the title counts up."
          type="number"
          required
          min={1}
          max={MOST_WEEKS}
          defaultValue={1}
          className="w-24"
        />
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" className="self-end" disabled={pending}>
          {pending ? "Adding…" : "Add"}
        </Button>
      </Form>
    </Dialog>
  );
}
