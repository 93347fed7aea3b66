// Puts a class list into a course. A later list updates the students that it already has.

import { isEqual, mapValues } from "es-toolkit";
import { z } from "zod";
import { DONE, refuse, type Result } from "@/lib/engine/result";
import { comparable, KEYS, NAME_PARTS } from "@/lib/sessions/roster/enrolment";
import type { Enrolled } from "@/lib/sessions/roster/people";
import { MOST_STUDENTS, tooManyStudents } from "../limits";
import type { CourseServices } from "../services";
import { changeList } from "./change-list";
import { entrySchema, type Listed } from "./entry";
import { matchStudents } from "./match";

export const listSchema = z.object({
  people: z.array(entrySchema).max(MOST_STUDENTS, `A course takes ${MOST_STUDENTS} students.`),
  /** Whether to drop the students whom the list leaves out. */
  replace: z.boolean(),
  /** The instructor's answer, when only a name says that an entry is a student already. */
  namesakes: z.enum(["same", "different"]).optional(),
  /** Whom the preview took each entry for, so that nobody is merged unseen. */
  shown: z.array(z.string().nullable()).max(MOST_STUDENTS).optional(),
});

export type List = z.infer<typeof listSchema>;

export interface ListComparison {
  changes: { now: Enrolled; was: Listed | null; byName: boolean }[];
  /** Those who are not on this list, in the sections that it covers. */
  absent: Listed[];
}

/** What an import would do. The preview shows it, and the import carries it out. */
export function compareList(
  students: Listed[],
  { people, namesakes }: Pick<List, "people" | "namesakes">,
): ListComparison {
  const matches = matchStudents(people, students);
  const changes = people.map((entry, index) => {
    const { student = null, byName = false } = matches[index] ?? {};
    const was = byName && namesakes === "different" ? null : student;
    return { now: was ? updated(was, entry) : entry, was, byName };
  });
  const matched = new Set(changes.map(({ was }) => was));
  // Some tools give each section a list of its own.
  const sections = new Set(people.map(({ section }) => section));
  const isCovered = ({ section }: Listed): boolean =>
    section === null || sections.has(null) || sections.has(section);
  const absent = students.filter((one) => !one.dropped && !matched.has(one) && isCovered(one));
  return { changes, absent };
}

/** What a list does not say is kept, since a list of teams has no sections and a gradebook no teams. */
function updated(was: Enrolled, entry: Enrolled): Enrolled {
  const given = mapValues(entry.identifiers, (now, key) => {
    const before = was.identifiers[key];
    const hasLostZeros = now && before && /^0+\d+$/.test(before) && now === comparable(before);
    return hasLostZeros ? before : now;
  });
  // A name that the instructor has corrected stands until the source itself changes it.
  const spelt = NAME_PARTS.filter((part) => given[part]);
  const isAsBefore =
    spelt.length > 0 && spelt.every((part) => given[part] === was.identifiers[part]);
  // A gradebook wants its own spelling back, and not that of a later list of bare names.
  const isFromGradebook = KEYS.some((key) => given[key]);
  return {
    name: isAsBefore ? was.name : entry.name,
    email: entry.email ?? was.email,
    group: entry.group ?? was.group,
    section: entry.section ?? was.section,
    identifiers: isFromGradebook ? { ...was.identifiers, ...given } : was.identifiers,
  };
}

export function importList(
  services: CourseServices,
  courseId: string,
  list: List,
): Promise<Result> {
  return changeList(services, courseId, async (db, students) => {
    const { changes, absent } = compareList(students, list);
    const { shown } = list;
    if (shown && changes.some(({ was }, index) => (was?.id ?? null) !== shown[index]))
      return refuse("The course’s list changed a moment ago. Look over the preview again.");
    if (!list.namesakes && changes.some(({ byName }) => byName))
      return refuse("Say whether the students who match only by name are the same people.");
    const added = changes.flatMap(({ now, was }) => (was ? [] : { ...now, courseId }));
    if (students.length + added.length > MOST_STUDENTS)
      return refuse(tooManyStudents(students.length + added.length));

    for (const { now, was } of changes) {
      const data = { ...now, dropped: false };
      if (was && !isEqual(was, { ...was, ...data }))
        await db.student.update({ where: { id: was.id }, data });
    }
    await db.student.createMany({ data: added });
    const leaving = list.replace ? absent.map(({ id }) => id) : [];
    await db.student.updateMany({ where: { id: { in: leaving } }, data: { dropped: true } });
    return DONE;
  });
}
