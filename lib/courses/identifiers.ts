// What a class list's source knows a student by. A gradebook matches rows on these, so each is kept
// exactly as it was given.

import { z } from "zod";

const given = z.string().min(1).max(200).optional();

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
