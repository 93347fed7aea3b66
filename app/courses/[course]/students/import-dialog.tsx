import { useDeferredValue, useMemo, useState, type ReactNode } from "react";
import { ListDialog, type PreviewProps } from "@/app/_roster/list-dialog";
import { Reading } from "@/app/_roster/reading";
import { useComparison } from "@/app/_roster/use-comparison";
import { Button } from "@/app/_ui/controls/button";
import { Problem } from "@/app/_ui/controls/fields";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import type { Listed } from "@/lib/courses/list/entry";
import type { List } from "@/lib/courses/list/import";
import { counted } from "@/lib/engine/phrase";
import { ENROLMENT_ROLES } from "@/lib/sessions/roster/enrolment";
import { ROLES } from "@/lib/sessions/roster/layout";
import { LONGEST_CELL } from "@/lib/sessions/roster/limits";
import { studentsIn } from "@/lib/sessions/roster/people";
import { addStudents, compareStudents } from "./actions";
import { ListChanges } from "./list-changes";

interface CourseProps {
  courseId: string;
  students: Listed[];
}

export function ImportDialog({
  onClose,
  ...course
}: CourseProps & { onClose: () => void }): ReactNode {
  return (
    <ListDialog
      reader={`/courses/${course.courseId}/students/roster`}
      lead={
        course.students.length > 0
          ? "Students who are already on the list are updated, and keep their links and all that they did."
          : "Your gradebook’s own export is best. It has the identifiers that the gradebook will want back with the marks."
      }
      preview={(props) => <Preview {...props} {...course} />}
      onClose={onClose}
    />
  );
}

const ANSWERS = { same: "The same people", different: "Other people of the same name" };

function Preview({
  courseId,
  students,
  sheet,
  onLayout,
  onBack,
  onDone,
  notes,
}: CourseProps & PreviewProps): ReactNode {
  const [replace, setReplace] = useState(false);
  const [namesakes, setNamesakes] = useState<List["namesakes"]>();
  const [section, setSection] = useState("");
  const { attempt, pending, problem } = useAttempt();
  const roster = useMemo(() => studentsIn(sheet), [sheet]);
  const hasSections = sheet.layout.columns.section !== undefined;
  const sectionOfAll = useDeferredValue(hasSections ? "" : section.trim());
  const people = useMemo(
    () =>
      roster.ok
        ? roster.value.people.map((each) => ({ ...each, section: sectionOfAll || each.section }))
        : null,
    [roster, sectionOfAll],
  );
  const comparison = useComparison(
    useMemo(
      () => people && (() => compareStudents(courseId, { people, namesakes, replace: false })),
      [courseId, people, namesakes],
    ),
    students.map(({ id }) => id).join(),
  );
  const shown = comparison?.changes.map(({ was }) => was?.id ?? null);
  const byName = comparison?.changes.filter((change) => change.byName).length ?? 0;
  const absent = comparison?.absent.length ?? 0;

  return (
    <div className="flex flex-col gap-3">
      <Reading {...{ sheet, roster, onLayout }} folded roles={[...ROLES, ...ENROLMENT_ROLES]}>
        {(byName > 0 || namesakes) && (
          <fieldset className="rounded-lg bg-call px-3 py-2 text-sm">
            <legend className="float-left mr-4 py-0.5 font-medium">
              Some match a student of this course only by name. They are:
            </legend>
            {(["same", "different"] as const).map((answer) => (
              <label key={answer} className="mr-4 inline-flex min-h-6 items-center gap-2">
                <input
                  type="radio"
                  name="namesakes"
                  checked={namesakes === answer}
                  onChange={() => setNamesakes(answer)}
                />
                {ANSWERS[answer]}
              </label>
            ))}
          </fieldset>
        )}
        <ListChanges people={people ?? []} comparison={comparison} replace={replace} />
      </Reading>
      {!hasSections && (
        <label className="flex flex-wrap items-center gap-x-2 text-sm text-soft">
          Is this one section’s list? Name the section
          <input
            value={section}
            maxLength={LONGEST_CELL}
            onChange={({ target }) => setSection(target.value)}
            className="field w-40 px-2 py-1 text-sm"
          />
        </label>
      )}
      {notes}
      <Problem>{problem}</Problem>
      <div className="flex flex-wrap items-center justify-end gap-2">
        {absent > 0 && (
          <label className="mr-auto flex min-h-9 items-center gap-2 text-sm">
            <input
              type="checkbox"
              checked={replace}
              onChange={({ target }) => setReplace(target.checked)}
            />
            {`Drop the ${counted(absent, "student")} not on this list`}
          </label>
        )}
        <Button onClick={onBack}>Back</Button>
        <Button
          tone="primary"
          disabled={pending || !comparison || (byName > 0 && !namesakes)}
          onClick={() =>
            attempt(() => addStudents(courseId, { people, replace, namesakes, shown }), onDone)
          }
        >
          {students.length > 0
            ? "Update the list"
            : people
              ? `Add ${counted(people.length, "student")}`
              : "Add"}
        </Button>
      </div>
    </div>
  );
}
