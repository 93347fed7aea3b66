import { pickBy } from "es-toolkit";
import type { Enrolled } from "@/lib/sessions/roster/people";

export const HEADINGS = {
  name: "Name",
  section: "Section",
  email: "E-mail",
  group: "Group",
  studentNumber: "Student number",
  username: "Username",
  canvasId: "Canvas ID",
};

type Field = keyof typeof HEADINGS;

export function shownOf({
  name,
  section,
  email,
  group,
  identifiers,
}: Enrolled): Record<Field, string | null> {
  const { studentNumber = null, username = null, canvasId = null } = identifiers;
  // Many schools' usernames are addresses, which need not be shown twice.
  const other = username?.toLowerCase() === email ? null : username;
  return { name, section, email, group, studentNumber, username: other, canvasId };
}

/** The columns in which somebody has something. */
export function filledHeadings(students: Enrolled[]): Partial<typeof HEADINGS> {
  const shown = students.map(shownOf);
  return pickBy(HEADINGS, (_, field) => shown.some((student) => student[field]));
}

/** A name with what tells it from a namesake's. */
export function inFull({ name, section, email, identifiers }: Enrolled): string {
  const { studentNumber, username, canvasId } = identifiers;
  return [name, section, email ?? username ?? studentNumber ?? canvasId]
    .filter(Boolean)
    .join(" · ");
}
