import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { Problem, TextField } from "@/app/_ui/controls/fields";
import { Form } from "@/app/_ui/controls/form";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { useFirstField } from "@/app/_ui/hooks/use-first-field";
import { newCourse } from "@/app/courses/actions";
import { LONGEST_TITLE } from "@/lib/sessions/limits";

export function NewCourseButton(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="quiet" onClick={() => setOpen(true)}>
        <Plus />
        New course
      </Button>
      {open && <NewCourseDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function NewCourseDialog({ onClose }: { onClose: () => void }): ReactNode {
  const router = useRouter();
  const { attempt, pending, problem } = useAttempt();
  const first = useFirstField();
  const open = (id: string): void => router.push(`/courses/${id}/students`);
  return (
    <Dialog title="New course" onClose={onClose}>
      <Form
        className="flex flex-col gap-4"
        onSubmit={(fields) => attempt(() => newCourse(fields.get("title")), open)}
      >
        <p className="text-soft">
          For a class that meets more than once: one class list, dated sessions, homework and marks.
          A one-off workshop needs only a session.
        </p>
        <TextField
          ref={first}
          name="title"
          label="Title"
          placeholder="Negotiation, autumn term"
          required
          autoComplete="off"
          maxLength={LONGEST_TITLE}
        />
        <Problem>{problem}</Problem>
        <Button type="submit" tone="primary" className="self-end" disabled={pending}>
          Make the course
        </Button>
      </Form>
    </Dialog>
  );
}
