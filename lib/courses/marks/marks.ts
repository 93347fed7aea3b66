// Each student's mark for the term so far, out of 100.

import { mean, round, sum, sumBy } from "es-toolkit";
import type { Student } from "@/lib/db/generated/client";
import type { Term, TermCell, TermRow, TermSession } from "../term/term";
import type { Marking, Part } from "./marking";

export interface StudentMark {
  student: Student;
  /** Each out of 100. Null while there is nothing to count. */
  parts: Record<Part, number | null>;
  total: number | null;
  /** Reflections that have been handed in and not marked. */
  unmarked: number;
}

/** From 0 to 1, or null while it cannot be known. */
type Score = number | null;

function reflectionScore({ reflection: set }: TermSession, { mark, reflection }: TermCell): Score {
  if (!set) return null;
  if (mark !== null) return mark / set.outOf;
  return reflection === "none" && set.closed ? 0 : null;
}

/**
 * A student owes as many sessions as their own section has had since they joined. So a visit to
 * another section makes up for an absence, and a change of section costs nothing.
 */
function averageOwed(
  { student, cells }: TermRow,
  sessions: TermSession[],
  counts: (session: TermSession) => boolean,
  scoreOf: (session: TermSession, cell: TermCell) => Score,
): Score {
  const scores = sessions.flatMap((session, index) => {
    const cell = cells[index];
    return cell && counts(session) ? [scoreOf(session, cell)] : [];
  });
  const isOwn = ({ section }: TermSession): boolean =>
    section === null || section === student.section;
  // Someone who began in another section was in the course while their present one met without them.
  const first = cells.findIndex(Boolean);
  const since = sessions[first] && isOwn(sessions[first]) ? sessions.slice(first) : sessions;
  // Someone who has moved to a section that has not met yet keeps what they did in the old one.
  const owed = since.filter((each) => counts(each) && isOwn(each)).length || scores.length;
  const known = scores.filter((score) => score !== null).sort((a, b) => b - a);
  const best = known.slice(0, Math.max(0, owed - (scores.length - known.length)));
  return best.length > 0 ? mean(best) : null;
}

function markOf(row: TermRow, sessions: TermSession[], { weights, leftOut }: Marking): StudentMark {
  const counts = ({ id }: TermSession): boolean => !leftOut.includes(id);
  const cells = sessions.flatMap((session, index) => (counts(session) && row.cells[index]) || []);
  const beaten = cells.flatMap(({ results }) =>
    results.flatMap(({ others }) => others?.beaten ?? []),
  );
  const attendance = averageOwed(
    row,
    sessions,
    (session) => counts(session) && session.held,
    (_, { attended }) => Number(attended),
  );
  const scores: Record<Part, Score> = {
    attendance,
    reflection: averageOwed(
      row,
      sessions,
      (session) => counts(session) && session.reflection !== null,
      reflectionScore,
    ),
    results: beaten.length > 0 ? mean(beaten) : attendance === 0 ? 0 : null,
  };
  const known = Object.entries(scores).flatMap(([part, score]) =>
    score === null ? [] : { score, weight: weights[part as Part] },
  );
  const weight = sumBy(known, (each) => each.weight);
  const outOf100 = (score: Score): Score => (score === null ? null : round(100 * score, 1));
  return {
    student: row.student,
    parts: {
      attendance: outOf100(scores.attendance),
      reflection: outOf100(scores.reflection),
      results: outOf100(scores.results),
    },
    total:
      weight > 0 ? outOf100(sum(known.map((each) => each.score * each.weight)) / weight) : null,
    unmarked: cells.filter(
      ({ mark, reflection }) => mark === null && (reflection === "sent" || reflection === "late"),
    ).length,
  };
}

/** A part with nothing to count yet is left out, and the other parts share its weight. */
export function marksOf({ sessions, rows }: Term, marking: Marking): StudentMark[] {
  return rows
    .filter(({ student }) => !student.dropped)
    .map((row) => markOf(row, sessions, marking));
}
