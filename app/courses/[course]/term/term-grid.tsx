import clsx from "clsx";
import { BookOpenCheck } from "lucide-react";
import { Link } from "@/app/_ui/controls/link";
import type { ReactNode } from "react";
import { namingAmong } from "@/lib/courses/list/namesakes";
import { resultInBrief, resultInFull } from "@/lib/courses/term/result-words";
import type { RoleResult } from "@/lib/courses/term/results";
import type { Term, TermCell, TermRow, TermSession } from "@/lib/courses/term/term";
import { formatDate } from "@/lib/engine/dates";
import { AttendanceButton } from "./attendance-button";

interface TermGridProps extends Term {
  courseId: string;
  heading: string;
  /** Whether results stand beside names even where a session uses pseudonyms. */
  showsAll: boolean;
}

const NAME = "sticky left-0 z-10 bg-card px-3 text-left";
const LINK =
  "inline-flex min-h-6 items-center underline decoration-soft/50 underline-offset-2 hover:text-accent";

/** One section's students, by the sessions that any of them is in. */
export function TermGrid({
  courseId,
  heading,
  showsAll,
  sessions,
  rows,
}: TermGridProps): ReactNode {
  const columns = sessions
    .map((session, index) => ({ session, index }))
    .filter(({ index }) => rows.some(({ cells }) => cells[index]));
  const nameOf = namingAmong(rows.map(({ student }) => student));
  return (
    <div
      role="region"
      aria-label={heading}
      tabIndex={0}
      className="panel relative max-h-[85dvh] w-fit max-w-full overflow-auto"
    >
      <table className="border-separate border-spacing-0 text-sm">
        <thead className="sticky top-0 z-20 bg-card">
          <tr className="align-bottom *:border-b *:py-2">
            <th scope="col" className={clsx(NAME, "font-display text-lg wrap-anywhere")}>
              {heading}
            </th>
            <th scope="col" className="px-3 text-left font-medium max-sm:hidden">
              Attended
            </th>
            {columns.map(({ session }) => (
              <SessionHeading key={session.id} {...session} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.student.id} className="not-last:*:border-b">
              <th scope="row" className={clsx(NAME, "py-1 font-medium")}>
                <bdi translate="no" className="block w-28 wrap-anywhere sm:w-44">
                  {nameOf(row.student)}
                </bdi>
              </th>
              <td className="px-3 text-soft tabular-nums max-sm:hidden">
                {attendanceOf(sessions, row)}
              </td>
              {columns.map(({ session, index }) => {
                const cell = row.cells[index];
                return (
                  <td key={session.id} className="border-l px-2 py-0.5">
                    {cell ? (
                      <div className="flex items-center gap-2 whitespace-nowrap">
                        <AttendanceButton
                          courseId={courseId}
                          session={session.id}
                          person={cell.participantId}
                          label={`${nameOf(row.student)} attended ${session.title}`}
                          attended={cell.attended}
                          corrected={cell.corrected}
                          held={session.held}
                        />
                        {cell.prepared && (
                          <BookOpenCheck
                            role="img"
                            aria-label="Did the homework"
                            className="size-4 shrink-0 text-soft"
                          />
                        )}
                        {(showsAll || !session.pseudonyms) &&
                          cell.results.map((result, at) => <ResultText key={at} {...result} />)}
                        <ReflectionLink session={session} cell={cell} />
                      </div>
                    ) : (
                      <span className="px-2 text-xs text-soft">Not listed</span>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function attendanceOf(sessions: TermSession[], { cells }: TermRow): string {
  const held = cells.filter((cell, index) => cell && sessions[index]?.held);
  return held.length === 0
    ? "–"
    : `${held.filter((cell) => cell?.attended).length} of ${held.length}`;
}

function SessionHeading({ id, title, date, reflection }: TermSession): ReactNode {
  return (
    <th scope="col" className="border-l px-3 text-left font-medium">
      <span className="block max-w-52 min-w-36 wrap-anywhere">{title}</span>
      <span className="flex items-center justify-between gap-3 text-xs font-normal whitespace-nowrap text-soft">
        {date && formatDate(new Date(date), "dayOfYear", "UTC")}
        <Link href={`/sessions/${id}/reflections`} className={clsx(LINK, "ml-auto")}>
          {reflection ? "Reflection" : "Set a reflection"}
        </Link>
      </span>
    </th>
  );
}

function ResultText(result: RoleResult): ReactNode {
  const { score, others, won } = result;
  const lead = score && others ? Math.sign(score.value - others.mean) : 0;
  return (
    <span
      title={resultInFull(result)}
      className={clsx(
        "tabular-nums",
        (score ? lead > 0 : won) ? "font-medium text-good" : "text-soft",
      )}
    >
      <span aria-hidden>{`${resultInBrief(result)}${[" ▼", "", " ▲"][lead + 1]}`}</span>
      <span className="sr-only">{resultInFull(result)}</span>
    </span>
  );
}

function ReflectionLink({ session, cell }: { session: TermSession; cell: TermCell }): ReactNode {
  const { id, reflection } = session;
  if (!reflection) return null;
  const states = {
    none: reflection.closed && "Missing",
    draft: "Writing",
    sent: "To mark",
    late: "Late",
  };
  const text = cell.mark === null ? states[cell.reflection] : `${cell.mark}/${reflection.outOf}`;
  return (
    text && (
      <Link
        href={`/sessions/${id}/reflections/read?person=${cell.participantId}`}
        className={clsx(
          LINK,
          "ml-auto min-w-6 px-1 tabular-nums",
          cell.mark === null ? "text-xs text-soft" : "font-semibold",
        )}
      >
        <span className="sr-only">Reflection: </span>
        {text}
      </Link>
    )
  );
}
