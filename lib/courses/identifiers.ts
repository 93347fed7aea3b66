// What a class list's source knows a student by. A gradebook matches rows on these, so each is kept
// exactly as it was given.

import { z } from "zod";
import { LONGEST_CELL } from "@/lib/sessions/roster/limits";

const given = z
  .string()
  .min(1)
  .max(LONGEST_CELL, `An identifier can have ${LONGEST_CELL} characters at most.`)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, "An identifier must be one line of text.")
  .optional();

export const identifiersSchema = z.object({
  /** The name as the source wrote it, such as "Example, Ada". */
  name: given,
  first: given,
  last: given,
  /** Canvas's own "ID". */
  canvasId: given,
  /** The registrar's number: "SIS User ID", "ID number", "Student ID" or "OrgDefinedId". */
  studentNumber: given,
  /** What they sign in with: "SIS Login ID" or "Username". */
  username: given,
});

export type Identifiers = z.infer<typeof identifiersSchema>;

export function identifiersOf(student: { identifiers: unknown }): Identifiers {
  return identifiersSchema.safeParse(student.identifiers).data ?? {};
}
