"use client";

import { useState, type ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { ConfirmButton } from "@/app/_ui/controls/confirm-button";
import { Problem } from "@/app/_ui/controls/fields";
import { useAttempt } from "@/app/_ui/hooks/use-attempt";
import type { Listed } from "@/lib/courses/list/entry";
import type { WalkIn } from "@/lib/courses/list/walk-ins";
import { counted } from "@/lib/engine/phrase";
import { nameBegins, nameKey, unnumbered } from "@/lib/sessions/names";
import { tieToList } from "./actions";
import { inFull } from "./fields";

const NEW = "new";
const AT_ONCE = 60;

/** Those of one name and address, from different sessions. It only suggests that they are one person. */
function alike(walkIns: WalkIn[]): Map<string, WalkIn[]> {
  const groups = new Map<string, WalkIn[]>();
  for (const person of walkIns) {
    const key = `${nameKey(person.name)} ${person.email ?? ""}`;
    groups.set(key, [...(groups.get(key) ?? []), person]);
  }
  return groups;
}

/** A student's id, `NEW`, or nothing where the name could be several students' or is only part of one. */
function likeliest({ name, listedName, email }: WalkIn, students: Listed[]): string {
  const given = listedName ?? unnumbered(name);
  const [only, another] = students.filter((student) =>
    email && student.email ? email === student.email : nameKey(student.name) === nameKey(given),
  );
  if (only) return another ? "" : only.id;
  return !email && students.some((student) => nameBegins(student.name, given)) ? "" : NEW;
}

interface WalkInsProps {
  courseId: string;
  students: Listed[];
  walkIns: WalkIn[];
}

export function WalkIns({ courseId, students, walkIns }: WalkInsProps): ReactNode {
  const { attempt, pending, problem } = useAttempt();
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const [unticked, setUnticked] = useState<string[]>([]);
  const groups = [...alike(walkIns)];
  if (groups.length === 0) return null;
  const rows = groups.slice(0, AT_ONCE).flatMap(([key, people]) => {
    const [first] = people;
    const ticked = people.map(({ id }) => id).filter((id) => !unticked.includes(id));
    return first
      ? { key, first, people, ticked, choice: chosen[key] ?? likeliest(first, students) }
      : [];
  });
  const ready = rows.filter(({ choice, ticked }) => choice && ticked.length > 0);
  const adding = ready.filter(({ choice }) => choice === NEW).length;
  function tie(which: typeof rows): void {
    const ties = which.map(({ ticked, choice }) => ({
      people: ticked,
      student: choice === NEW ? null : choice,
    }));
    attempt(() => tieToList(courseId, ties));
  }

  return (
    <details className="panel">
      <summary className="rounded-xl bg-call px-4 py-2.5 text-sm">
        <strong>{`${counted(groups.length, "name")} in your sessions ${groups.length === 1 ? "is" : "are"} not matched to the list.`}</strong>{" "}
        What they did counts for nobody. <span className="font-medium underline">Match them</span>
      </summary>
      <ul aria-label="Not on the list" className="divide-y px-4">
        {rows.map((row) => (
          <li key={row.key} className="flex flex-wrap items-center gap-x-2 gap-y-1 py-2.5 text-sm">
            <div className="min-w-0 flex-1 basis-56 wrap-anywhere">
              <bdi translate="no" className="font-semibold">
                {[row.first.name, row.first.email].filter(Boolean).join(" · ")}
              </bdi>
              <div className="flex flex-wrap gap-x-3 text-soft">
                {row.people.map(({ id, session }) => (
                  <label key={id} className="flex min-h-6 items-center gap-1.5">
                    <input
                      type="checkbox"
                      checked={!unticked.includes(id)}
                      onChange={({ target }) =>
                        setUnticked(
                          target.checked
                            ? unticked.filter((each) => each !== id)
                            : [...unticked, id],
                        )
                      }
                    />
                    {[session.title, session.section].filter(Boolean).join(", ")}
                  </label>
                ))}
              </div>
            </div>
            <select
              aria-label={`Who ${row.first.name} is`}
              value={row.choice}
              onChange={({ target }) => setChosen({ ...chosen, [row.key]: target.value })}
              className="field w-52 px-2 py-1.5 text-sm sm:w-64"
            >
              <option value="">Leave for now</option>
              <option value={NEW}>A new student</option>
              {students.map((student) => (
                <option key={student.id} value={student.id}>
                  {inFull(student)}
                </option>
              ))}
            </select>
            <Button
              className="w-18"
              disabled={pending || !ready.includes(row)}
              onClick={() => tie([row])}
            >
              {row.choice === NEW ? "Add" : "Match"}
            </Button>
          </li>
        ))}
      </ul>
      {(problem ?? rows.length > 1) && (
        <div className="flex flex-wrap items-center justify-end gap-3 border-t px-4 py-2.5">
          <Problem>{problem}</Problem>
          {groups.length > rows.length && (
            <p className="text-sm text-soft">{`${groups.length - rows.length} more follow these.`}</p>
          )}
          <ConfirmButton
            disabled={pending || ready.length === 0}
            question="Are they all who the rows say?"
            consequence={`This matches ${counted(ready.length - adding, "name")} to students, and adds ${counted(adding, "student")}. A student’s private link then opens the reports and writing of whoever was matched to them, so look out for namesakes.`}
            confirmLabel="Yes, do all"
            onConfirm={() => tie(ready)}
          >
            Do all, as shown
          </ConfirmButton>
        </div>
      )}
    </details>
  );
}
