"use client";

import { KeyRound, Plus, Upload } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { Empty } from "@/app/_ui/controls/scroller";
import type { Listed } from "@/lib/courses/list/entry";
import { sectionsOf } from "@/lib/courses/sections";
import { counted } from "@/lib/engine/phrase";
import { nameMatches } from "@/lib/sessions/names";
import { filledHeadings, shownOf } from "./fields";
import { ImportDialog } from "./import-dialog";
import { StudentDialog } from "./student-dialog";

/** More names than this are quicker to search than to scan. */
const AT_A_GLANCE = 15;

interface StudentListProps {
  courseId: string;
  students: Listed[];
  /** What needs the instructor's eye before the list itself. */
  children: ReactNode;
}

export function StudentList({ courseId, students, children }: StudentListProps): ReactNode {
  const [opened, setOpened] = useState<"import" | "new" | { id: string } | null>(null);
  const [sought, setSought] = useState("");
  const close = (): void => setOpened(null);
  const sections = sectionsOf(students);
  const current = students.filter(({ dropped }) => !dropped);
  const found = students.filter((each) =>
    nameMatches(Object.values(shownOf(each)).join(" "), sought),
  );
  const dropped = found.filter((each) => each.dropped);
  const edited = students.find(({ id }) => typeof opened === "object" && id === opened?.id);
  const table = { headings: filledHeadings(students), onOpen: (id: string) => setOpened({ id }) };
  const sizes = sections.map(
    (name) => `${name}: ${current.filter(({ section }) => section === name).length}`,
  );

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div className="min-w-0">
          <h2 className="text-2xl">
            {current.length > 0 ? counted(current.length, "student") : "Students"}
          </h2>
          <p className="text-sm wrap-anywhere text-soft">{sizes.join(" · ")}</p>
        </div>
        <div className="flex flex-wrap gap-2">
          {current.length > 0 && (
            <ButtonLink href={`/courses/${courseId}/links`}>
              <KeyRound />
              Private links
            </ButtonLink>
          )}
          <Button onClick={() => setOpened("new")}>
            <Plus />
            Add a student
          </Button>
          <Button
            tone={students.length > 0 ? "plain" : "primary"}
            onClick={() => setOpened("import")}
          >
            <Upload />
            Import a list
          </Button>
        </div>
      </div>
      {children}
      {(students.length > AT_A_GLANCE || sought) && (
        <input
          type="search"
          aria-label="Find a student"
          placeholder="Name, section or ID"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
          className="field h-9 text-sm sm:w-64"
        />
      )}
      {found.length === 0 && (
        <div className="rounded-xl border border-dashed border-soft/50">
          <Empty>
            {sought
              ? "Nobody on the list fits that."
              : "Nobody yet. Import the export of your gradebook, from Canvas, Moodle, Blackboard or Brightspace, so that marks can go back into it. Any list of names will also do."}
          </Empty>
        </div>
      )}
      <Students label="Class list" students={found.filter((each) => !each.dropped)} {...table} />
      {dropped.length > 0 && <h3 className="eyebrow mt-2">{`Dropped · ${dropped.length}`}</h3>}
      <Students label="Dropped" students={dropped} {...table} />
      {opened === "import" && <ImportDialog {...{ courseId, students }} onClose={close} />}
      {(opened === "new" || edited) && (
        <StudentDialog {...{ courseId, students }} student={edited} onClose={close} />
      )}
    </>
  );
}

interface StudentsProps {
  label: string;
  students: Listed[];
  headings: ReturnType<typeof filledHeadings>;
  onOpen: (id: string) => void;
}

function Students({ label, students, headings, onOpen }: StudentsProps): ReactNode {
  if (students.length === 0) return null;
  const details = (Object.keys(headings) as (keyof typeof headings)[]).slice(1);
  return (
    <div className="panel overflow-x-auto">
      <table aria-label={label} className="w-full text-left text-sm whitespace-nowrap">
        <thead className="border-b text-soft">
          <tr>
            {Object.values(headings).map((heading) => (
              <th key={heading} className="px-4 py-2 font-medium">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody translate="no" className="divide-y">
          {students.map((student) => (
            <tr key={student.id} className="relative hover:bg-paper">
              <th scope="row" className="px-4 py-2.5 font-semibold">
                <button
                  onClick={() => onOpen(student.id)}
                  className="block max-w-64 truncate text-left after:absolute after:inset-0"
                >
                  <bdi>{student.name}</bdi>
                </button>
              </th>
              {details.map((field) => (
                <td key={field} className="max-w-64 truncate px-4 text-soft">
                  {shownOf(student)[field]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
