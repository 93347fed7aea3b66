// The file that each gradebook imports. The manual says how each layout was checked.

import { maxBy, partition } from "es-toolkit";
import type { Student } from "@/lib/db/generated/client";
import type { Cell } from "@/lib/engine/report/report";
import { csvFile, type CsvStyle } from "@/lib/exports/data/csv";
import { identifiersOf } from "../identifiers";
import type { StudentMark } from "./marks";

export const GRADEBOOK_IDS = ["canvas", "moodle", "blackboard", "brightspace"] as const;
export type GradebookId = (typeof GRADEBOOK_IDS)[number];

/** A column by which a gradebook finds a student. */
interface Key {
  heading: string;
  of: (student: Student) => string | null | undefined;
}

interface Gradebook {
  name: string;
  /** The one that most of the class has is used. */
  keys: [Key, ...Key[]];
  rows(title: string, key: Key, marks: StudentMark[]): Cell[][];
  style?: CsvStyle;
  /** What to do with the file. */
  steps(key: string): string;
}

const username: Key = { heading: "Username", of: (student) => identifiersOf(student).username };
const number = (heading: string): Key => ({
  heading,
  of: (student) => identifiersOf(student).studentNumber,
});

const GRADEBOOKS: Record<GradebookId, Gradebook> = {
  canvas: {
    name: "Canvas",
    // It tries each identifier and then the name, and asks about anyone whom it cannot find.
    keys: [{ heading: "Student", of: (student) => identifiersOf(student).name ?? student.name }],
    rows: (title, key, marks) => [
      ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title],
      ["Points Possible", null, null, null, null, 100],
      ...marks.map(({ student, total }) => {
        const { canvasId = null, studentNumber = null, username = null } = identifiersOf(student);
        return [key.of(student) ?? null, canvasId, studentNumber, username, student.section, total];
      }),
    ],
    steps: () => "In Grades, choose Import.",
  },
  moodle: {
    name: "Moodle",
    keys: [{ heading: "Email address", of: ({ email }) => email }, number("ID number"), username],
    rows: (title, key, marks) => [
      [key.heading, "Full name", title],
      ...marks.map(({ student, total }) => [key.of(student) ?? null, student.name, total]),
    ],
    steps: (key) =>
      `In Grades, choose Import. Map from “${key}” to the same, and the last column to a grade item.`,
  },
  blackboard: {
    name: "Blackboard",
    keys: [username],
    rows: (title, key, marks) => [
      ["Last Name", "First Name", key.heading, "Student ID", title],
      ...marks.map(({ student, total }) => {
        const { last = student.name, first = "", studentNumber = "" } = identifiersOf(student);
        return [last, first, key.of(student) ?? null, studentNumber, total];
      }),
    ],
    style: { quoted: true, quoted_empty: true },
    steps: () => "In the gradebook, choose Upload. Then set the new column to 100 points.",
  },
  brightspace: {
    name: "Brightspace",
    keys: [username, number("OrgDefinedId")],
    rows: (title, key, marks) => [
      [key.heading, `${title} Points Grade`, "End-of-Line Indicator"],
      ...marks.map(({ student, total }) => [key.of(student) ?? null, total, "#"]),
    ],
    // Its manual does not say that it skips one, and it would stand before a heading that must match.
    style: { bom: false },
    steps: () => "In Grades, choose Import, and let it create a numeric item of 100 points.",
  },
};

export interface GradebookFile {
  gradebook: string;
  steps: string;
  /** The heading of the column that identifies a student. */
  key: string;
  included: number;
  /** The names of those who lack that identifier. */
  missing: string[];
  body: string;
}

/**
 * Someone without the identifier is left out. Moodle would give their mark to the student on the
 * row above, and the others would refuse the row or the file.
 */
export function gradebookFile(id: GradebookId, title: string, all: StudentMark[]): GradebookFile {
  const gradebook = GRADEBOOKS[id];
  const split = (key: Key): [StudentMark[], StudentMark[]] =>
    partition(all, ({ student }) => Boolean(key.of(student)));
  const key = maxBy(gradebook.keys, (each) => split(each)[0].length);
  const [marks, missing] = split(key);
  return {
    gradebook: gradebook.name,
    steps: gradebook.steps(key.heading),
    key: key.heading,
    included: marks.length,
    missing: missing.map(({ student }) => student.name),
    body: csvFile(gradebook.rows(title, key, marks), gradebook.style),
  };
}
