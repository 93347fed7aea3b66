import type { Student } from "@/lib/db/generated/client";
import { alphabetical } from "@/lib/engine/phrase";

export function sectionsOf(students: Pick<Student, "section" | "dropped">[]): string[] {
  const named = students.flatMap(({ section, dropped }) => (dropped ? [] : (section ?? [])));
  return [...new Set(named)].sort(alphabetical);
}
