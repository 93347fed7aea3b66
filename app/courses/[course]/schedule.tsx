"use client";

import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { send } from "@/app/_live/send";
import { Button } from "@/app/_ui/controls/button";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { ConfirmDialog } from "@/app/_ui/controls/confirm-button";
import { Menu } from "@/app/_ui/controls/menu";
import { Empty } from "@/app/_ui/controls/scroller";
import { TextDialog } from "@/app/_ui/controls/text-dialog";
import { ImportButton } from "@/app/sessions/import-button";
import { SessionDialog, type Task } from "@/app/sessions/session-dialog";
import { SessionRow } from "@/app/sessions/session-row";
import type { Listed } from "@/app/sessions/when";
import type { CourseSummary } from "@/lib/courses/listing";
import { counted } from "@/lib/engine/phrase";
import { LONGEST_TITLE } from "@/lib/sessions/limits";
import { removeCourse, renameCourse } from "../actions";
import { NewSessionDialog } from "./new-session-dialog";

interface ScheduleProps {
  course: CourseSummary;
  /** All of the instructor's, to move or copy a session to. */
  courses: CourseSummary[];
  /** Newest first. */
  sessions: Listed[];
}

export function Schedule({ course, courses, sessions }: ScheduleProps): ReactNode {
  const [opened, setOpened] = useState<"new" | "rename" | "delete" | null>(null);
  const [asked, setAsked] = useState<{ task: Task; id: string } | null>(null);
  const close = (): void => setOpened(null);
  const subject = sessions.find(({ id }) => id === asked?.id);
  const inOrder = sessions
    .toReversed()
    .sort((a, b) => (a.date ?? "9").localeCompare(b.date ?? "9"));

  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="mr-auto text-2xl">
          {sessions.length > 0 ? counted(sessions.length, "session") : "Sessions"}
        </h2>
        <ImportButton courseId={course.id} />
        <Button tone="primary" onClick={() => setOpened("new")}>
          <Plus />
          Add sessions
        </Button>
        <Menu
          dots
          label="More for this course"
          items={[
            { label: "Rename the course", onPick: () => setOpened("rename") },
            { label: "Delete the course", onPick: () => setOpened("delete") },
          ]}
        />
      </div>
      {course.students === 0 && (
        <p className="flex flex-wrap items-center justify-between gap-2 rounded-xl bg-call px-4 py-2 text-sm">
          This course has no class list yet.
          <ButtonLink href={`/courses/${course.id}/students`}>Add students</ButtonLink>
        </p>
      )}
      {sessions.length === 0 ? (
        <div className="rounded-xl border border-dashed border-soft/50">
          <Empty>
            None yet. Add one for each class meeting, or a whole term’s at once. Each has the
            course’s students.
          </Empty>
        </div>
      ) : (
        <ul aria-label="Sessions" className="panel divide-y">
          {inOrder.map((session) => (
            <SessionRow
              key={session.id}
              session={session}
              onTask={(task, id) => setAsked({ task, id })}
            />
          ))}
        </ul>
      )}
      {asked && subject && (
        <SessionDialog
          task={asked.task}
          session={subject}
          courses={courses}
          onClose={() => setAsked(null)}
        />
      )}
      {opened === "new" && <NewSessionDialog course={course} sessions={sessions} onClose={close} />}
      {opened === "rename" && (
        <TextDialog
          title="Rename this course"
          label="Title"
          initial={course.title}
          maxLength={LONGEST_TITLE}
          submitLabel="Rename"
          onSubmit={(title) => send(() => renameCourse(course.id, title))}
          onClose={close}
        />
      )}
      {opened === "delete" && (
        <ConfirmDialog
          question="Delete this course for good?"
          consequence={whatGoes(course, inOrder)}
          confirmLabel="Delete for good"
          onConfirm={() => void send(() => removeCourse(course.id))}
          onClose={close}
        />
      )}
    </>
  );
}

function whatGoes({ title, students }: CourseSummary, sessions: Listed[]): string {
  const contents = [
    students > 0 && `its list of ${counted(students, "student")} with their private links`,
    sessions.length > 0 &&
      `${counted(sessions.length, "session")} with every game, report and reflection`,
  ].filter(Boolean);
  const marked = sessions.flatMap(({ title, section, marks }) =>
    marks > 0 ? `${marks} in “${title}”${section ? ` (${section})` : ""}` : [],
  );
  return [
    `“${title}” goes${contents.length > 0 ? `, and with it ${contents.join(" and ")}` : ""}.`,
    sessions.some(({ games }) => games.length > 0) && "All marks for taking part go too.",
    marked.length > 0 && `So do your marks for reflections: ${marked.join(", ")}.`,
    sessions.some(({ unfinished }) => unfinished) && "Unfinished games end at once.",
    "This cannot be undone. To keep it out of the way instead, archive its sessions.",
  ]
    .filter(Boolean)
    .join(" ");
}
