// A student as a class list or a form gives them.

import { z } from "zod";
import type { Student } from "@/lib/db/generated/client";
import { addressIn, tidy } from "@/lib/sessions/roster/cells";
import { LONGEST_CELL } from "@/lib/sessions/roster/limits";
import type { Enrolled } from "@/lib/sessions/roster/people";
import { identifiersOf, identifiersSchema } from "../identifiers";

const cell = z
  .string()
  .max(LONGEST_CELL, `A student’s details can have ${LONGEST_CELL} characters each at most.`)
  .transform(tidy);

export const optionalCell = cell.transform((text) => text || null).nullable();

export const entrySchema = z.object({
  name: cell.refine(Boolean, "Type a name."),
  email: optionalCell
    .refine((text) => text === null || addressIn(text), "That is not an e-mail address.")
    .transform((text) => text && addressIn(text)),
  group: optionalCell,
  section: optionalCell,
  identifiers: identifiersSchema,
});

export type Listed = Enrolled & Pick<Student, "id" | "dropped" | "extraTime">;

/** All of a student that the instructor's list shows, which leaves out their private link. */
export function listed(student: Student): Listed {
  const { id, name, email, group, section, dropped, extraTime } = student;
  return {
    id,
    name,
    email,
    group,
    section,
    dropped,
    extraTime,
    identifiers: identifiersOf(student),
  };
}
