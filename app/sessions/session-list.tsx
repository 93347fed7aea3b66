"use client";

import { ChevronRight, Search } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Empty } from "@/app/_ui/controls/scroller";
import { counted } from "@/lib/engine/phrase";
import { byCourse, search } from "@/lib/sessions/search";
import { ImportButton } from "./import-button";
import { SessionDialog, type Task } from "./session-dialog";
import { SessionRow, type Listed } from "./session-row";

/** However many sessions there are, the page opens on the latest few of the latest few courses. */
const OPEN_COURSES = 3;
const FIRST_ROWS = 5;
const MORE_ROWS = 25;

export function SessionList({ sessions }: { sessions: Listed[] }): ReactNode {
  const [typed, setTyped] = useState("");
  const [asked, setAsked] = useState<{ task: Task; id: string } | null>(null);
  const searching = typed.trim() !== "";
  const found = search(sessions, typed);
  const groups = byCourse(found.filter(({ archived }) => !archived));
  const archive = found.filter(({ archived }) => archived);
  const subject = sessions.find(({ id }) => id === asked?.id);
  const onTask = (task: Task, id: string): void => setAsked({ task, id });

  return (
    <>
      <div className="mt-10 mb-3 flex flex-wrap items-center justify-between gap-3">
        <h1 className="flex-1 text-2xl">Your sessions</h1>
        <ImportButton />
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
        {groups.map(({ course, sessions }, index) =>
          course === null && groups.length === 1 ? (
            <Rows key="only" sessions={sessions} onTask={onTask} />
          ) : (
            <Fold
              key={`${course ?? ""} ${searching}`}
              title={course ?? "No course"}
              count={sessions.length}
              open={searching || index < OPEN_COURSES || sessions.some(({ inPlay }) => inPlay)}
            >
              <Rows sessions={sessions} onTask={onTask} />
            </Fold>
          ),
        )}
        {archive.length > 0 && (
          <Fold key={String(searching)} title="Archived" count={archive.length} open={searching}>
            <Rows sessions={archive} onTask={onTask} />
          </Fold>
        )}
      </div>
      {asked && subject && (
        <SessionDialog
          task={asked.task}
          session={subject}
          courses={byCourse(sessions).flatMap(({ course }) => course ?? [])}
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
  count: number;
  open: boolean;
  children: ReactNode;
}

function Fold({ title, count, open, children }: FoldProps): ReactNode {
  return (
    <details open={open} className="group/fold open:mb-3">
      <summary className="flex min-h-9 items-center gap-1.5 rounded-lg">
        <ChevronRight className="size-4 shrink-0 text-soft transition group-open/fold:rotate-90" />
        <h2 className="truncate text-lg">{title}</h2>
        <span className="ml-1 shrink-0 text-sm text-soft">{counted(count, "session")}</span>
      </summary>
      {children}
    </details>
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
            {`Show older (${sessions.length - shown.length})`}
          </button>
        </li>
      )}
    </ul>
  );
}
