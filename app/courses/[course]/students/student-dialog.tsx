import { omit } from "es-toolkit";
import { useId, useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { Dialog } from "@/app/_ui/controls/dialog";
import { Problem, TextField } from "@/app/_ui/controls/fields";
import { Form } from "@/app/_ui/controls/form";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import { useFirstField } from "@/app/_ui/hooks/use-first-field";
import { ERASING_A_STUDENT } from "@/app/courses/words";
import type { Listed } from "@/lib/courses/list/entry";
import { sectionsOf } from "@/lib/courses/sections";
import { nameKey } from "@/lib/sessions/names";
import { KEYS } from "@/lib/sessions/roster/enrolment";
import { LONGEST_CELL } from "@/lib/sessions/roster/limits";
import { dropStudent, eraseFromCourse, keepStudent } from "./actions";
import { HEADINGS, inFull } from "./fields";

interface StudentDialogProps {
  courseId: string;
  students: Listed[];
  /** Undefined for a new one. */
  student?: Listed;
  onClose: () => void;
}

export function StudentDialog({
  courseId,
  students,
  student,
  onClose,
}: StudentDialogProps): ReactNode {
  const { attempt, pending, problem } = useAttempt();
  const [name, setName] = useState(student?.name ?? "");
  const first = useFirstField();
  const suggestions = useId();
  const sections = sectionsOf(students);
  const namesake = students.find(
    (each) => each !== student && nameKey(each.name) === nameKey(name),
  );
  const field = (
    key: keyof typeof HEADINGS,
    value?: string | null,
  ): Parameters<typeof TextField>[0] => ({
    name: key,
    label: HEADINGS[key],
    defaultValue: value ?? "",
    maxLength: LONGEST_CELL,
    autoComplete: "off",
  });

  function save(fields: FormData): void {
    const text = (key: string): string => (fields.get(key) as string).trim();
    const keys = KEYS.flatMap((key) => (text(key) ? [[key, text(key)] as const] : []));
    const sent = {
      ...{ id: student?.id ?? null, name, extraTime: fields.has("extraTime") },
      ...{ email: text("email"), section: text("section"), group: text("group") },
      identifiers: { ...omit(student?.identifiers ?? {}, KEYS), ...Object.fromEntries(keys) },
    };
    attempt(() => keepStudent(courseId, sent), onClose);
  }

  return (
    <Dialog title={student?.name ?? "Add a student"} onClose={onClose}>
      <Form className="flex flex-col gap-3" onSubmit={save}>
        <TextField
          ref={first}
          label="Name"
          required
          autoComplete="off"
          maxLength={LONGEST_CELL}
          value={name}
          onChange={({ target }) => setName(target.value)}
          hint={
            namesake &&
            `Someone else on the list has this name: ${inFull(namesake)}. An e-mail address helps each to find their own.`
          }
        />
        <TextField {...field("email", student?.email)} inputMode="email" />
        <div className="grid grid-cols-2 gap-3">
          <TextField
            {...field(
              "section",
              student ? student.section : sections.length === 1 ? sections[0] : null,
            )}
            required={sections.length > 1 && student?.section !== null}
            list={suggestions}
          />
          <TextField {...field("group", student?.group)} />
        </div>
        <datalist id={suggestions}>
          {sections.map((section) => (
            <option key={section} value={section} />
          ))}
        </datalist>
        <label className="flex min-h-9 items-center gap-2 text-sm font-medium">
          <input type="checkbox" name="extraTime" defaultChecked={student?.extraTime} />
          Longer timers, in every session
        </label>
        <details>
          <summary className="min-h-6 text-sm font-medium text-accent">
            What the gradebook knows them by
          </summary>
          <div className="mt-2 grid gap-3 sm:grid-cols-3">
            {KEYS.map((key) => (
              <TextField key={key} {...field(key, student?.identifiers[key])} />
            ))}
          </div>
        </details>
        <Problem>{problem}</Problem>
        <div className="mt-1 flex flex-wrap justify-end gap-2">
          {student && (
            <Button
              className="mr-auto"
              disabled={pending}
              onClick={() =>
                attempt(
                  () => dropStudent(courseId, { id: student.id, dropped: !student.dropped }),
                  onClose,
                )
              }
            >
              {student.dropped ? "Put back on the list" : "Drop from the course"}
            </Button>
          )}
          <Button type="submit" tone="primary" disabled={pending}>
            {student ? "Save" : "Add"}
          </Button>
        </div>
      </Form>
      {student && (
        <div className="mt-4 flex items-center justify-between gap-3 border-t pt-3">
          <p className="text-xs text-soft">
            Dropping keeps all that they did, and closes their link. Erasing keeps nothing.
          </p>
          <ConfirmButton
            className="text-bad"
            disabled={pending}
            question={`Erase ${student.name}?`}
            consequence={ERASING_A_STUDENT}
            confirmLabel="Erase for good"
            onConfirm={() => attempt(() => eraseFromCourse(courseId, student.id), onClose)}
          >
            Erase…
          </ConfirmButton>
        </div>
      )}
    </Dialog>
  );
}
