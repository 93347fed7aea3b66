import type { Student } from "@/lib/db/generated/client";
import { nameKey } from "@/lib/sessions/names";
import { identifiersOf } from "../identifiers";

/** Gives a student's name, with what tells it from a namesake's if they have one among these. */
export function namingAmong(students: Student[]): (student: Student) => string {
  const keys = students.map(({ name }) => nameKey(name));
  return (student) => {
    const { username, studentNumber, canvasId } = identifiersOf(student);
    const detail = student.email ?? username ?? studentNumber ?? canvasId ?? student.group;
    const key = nameKey(student.name);
    const isShared = keys.indexOf(key) !== keys.lastIndexOf(key);
    return isShared && detail ? `${student.name} (${detail})` : student.name;
  };
}
