"use client";

import clsx from "clsx";
import { ChevronRight, Search } from "lucide-react";
import { useState, type ReactNode } from "react";
import { ButtonLink } from "@/app/_ui/controls/button-link";
import { Empty } from "@/app/_ui/controls/scroller";
import type { CourseSummary } from "@/lib/courses/listing";
import { counted } from "@/lib/engine/phrase";
import { nameMatches } from "@/lib/sessions/names";
import { search } from "@/lib/sessions/search";
import { byCourse } from "./by-course";
import { ImportButton } from "./import-button";
import { NewCourseButton } from "./new-course-button";
import { SessionDialog, type Task } from "./session-dialog";
import { SessionRow } from "./session-row";
import type { Listed } from "./when";

/** However many sessions there are, the page opens on the latest few of the latest few courses. */
const OPEN_COURSES = 3;
const FIRST_ROWS = 5;
const MORE_ROWS = 25;

interface SessionListProps {
  sessions: Listed[];
  courses: CourseSummary[];
}

export function SessionList({ sessions, courses }: SessionListProps): ReactNode {
  const [typed, setTyped] = useState("");
  const [asked, setAsked] = useState<{ task: Task; id: string } | null>(null);
  const searching = typed.trim() !== "";
  const found = search(sessions, typed);
  const empty = courses.filter(
    ({ id, title }) =>
      nameMatches(title, typed) && !sessions.some(({ courseId }) => courseId === id),
  );
  const groups = byCourse(
    found.filter(({ archived }) => !archived),
    courses,
    empty,
  );
  const archive = found.filter(({ archived }) => archived);
  const ended = courses.filter(
    (course) =>
      archive.some(({ courseId }) => courseId === course.id) &&
      !groups.some((group) => group.course === course),
  );
  const subject = sessions.find(({ id }) => id === asked?.id);
  const onTask = (task: Task, id: string): void => setAsked({ task, id });

  return (
    <>
      <div className="mt-10 mb-3 flex flex-wrap items-center justify-between gap-3">
        <h1 className="flex-1 text-2xl whitespace-nowrap">Your sessions</h1>
        <div className="flex">
          <NewCourseButton />
          <ImportButton />
        </div>
        {sessions.length > 0 && (
          <div className="relative max-sm:w-full">
            <Search className="absolute top-2.5 left-3 size-4 text-soft" />
            <input
              type="search"
              aria-label="Search sessions"
              placeholder="Title, course or code"
              maxLength={100}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
              className="field h-9 w-full pl-9 text-sm sm:w-64"
            />
          </div>
        )}
      </div>
      <p role="status" className="sr-only">
        {searching && `${counted(found.length, "session")} found`}
      </p>
      <div className="flex flex-col gap-2">
        {groups.length === 0 && !(searching && archive.length > 0) && (
          <div className="rounded-xl border border-dashed border-soft/50">
            <Empty>{nothingToShow(sessions.length, searching)}</Empty>
          </div>
        )}
        {groups.map(({ title, course, sessions }, index) =>
          title === null && groups.length === 1 ? (
            <Rows key="only" sessions={sessions} onTask={onTask} />
          ) : (
            <Fold
              key={`${course?.id ?? sessions[0]?.id} ${searching}`}
              title={title ?? "No course"}
              course={course}
              count={sessions.length}
              open={
                searching ||
                index < empty.length + OPEN_COURSES ||
                sessions.some(({ inPlay, date, today }) => inPlay || date === today)
              }
            >
              <Rows sessions={sessions} onTask={onTask} />
            </Fold>
          ),
        )}
        {archive.length > 0 && (
          <Fold key={String(searching)} title="Archived" count={archive.length} open={searching}>
            {ended.length > 0 && (
              <div className="mb-2 flex flex-wrap gap-2">
                {ended.map(({ id, title }) => (
                  <ButtonLink key={id} href={`/courses/${id}`}>
                    <span className="max-w-64 truncate">{title}</span>
                  </ButtonLink>
                ))}
              </div>
            )}
            <Rows sessions={archive} onTask={onTask} />
          </Fold>
        )}
      </div>
      {asked && subject && (
        <SessionDialog
          task={asked.task}
          session={subject}
          courses={courses}
          onClose={() => setAsked(null)}
        />
      )}
    </>
  );
}

function nothingToShow(total: number, searching: boolean): string {
  if (total === 0) return "None yet. The sample class is the quickest way to see how it all works.";
  return searching
    ? "No session has that in its title, course or code."
    : "All of your sessions are archived.";
}

interface FoldProps {
  title: string;
  course?: CourseSummary;
  count: number;
  open: boolean;
  children: ReactNode;
}

function Fold({ title, course, count, open, children }: FoldProps): ReactNode {
  return (
    <div className="relative">
      <details open={open && count > 0} className="group/fold open:mb-3">
        <summary
          className={clsx("flex min-h-11 items-center gap-1.5 rounded-lg", course && "mr-32")}
        >
          <ChevronRight className="size-4 shrink-0 text-soft transition group-open/fold:rotate-90" />
          <h2 className="truncate text-lg">{title}</h2>
          <span className="ml-1 shrink-0 text-sm text-soft max-sm:sr-only">
            {counted(count, "session")}
          </span>
        </summary>
        {count > 0 ? children : <Empty>Open the course to add its sessions.</Empty>}
      </details>
      {/* A link cannot stand inside a summary, which is a control of its own. */}
      {course && (
        <div className="absolute top-1 right-0">
          <ButtonLink href={`/courses/${course.id}`} aria-label={`Open course ${title}`}>
            Open course
          </ButtonLink>
        </div>
      )}
    </div>
  );
}

interface RowsProps {
  sessions: Listed[];
  onTask: (task: Task, id: string) => void;
}

function Rows({ sessions, onTask }: RowsProps): ReactNode {
  const [limit, setLimit] = useState(FIRST_ROWS);
  const shown = sessions.filter(({ inPlay }, index) => index < limit || inPlay);
  return (
    <ul className="panel divide-y">
      {shown.map((session) => (
        <SessionRow key={session.id} session={session} onTask={onTask} />
      ))}
      {shown.length < sessions.length && (
        <li>
          <button
            className="w-full rounded-b-xl px-5 py-2.5 text-left text-sm font-medium text-accent -outline-offset-2 hover:bg-paper"
            onClick={() => setLimit(limit + MORE_ROWS)}
          >
            {`Show more (${sessions.length - shown.length})`}
          </button>
        </li>
      )}
    </ul>
  );
}
