// What counts towards a course's marks. A browser imports its types.

import { z } from "zod";
import type { Course } from "@/lib/db/generated/client";

const weight = z
  .int("A weight is a whole number from 0 to 100.")
  .min(0, "A weight cannot be below 0.")
  .max(100, "A weight can be 100 at most.");

/** A gradebook takes these for columns of its own, and would skip them or refuse the file. */
const RESERVED =
  /(current|final) (score|points|grade)|^((student|sis user|sis login|integration) )?id( number)?$|^(student|section|notes|username|email address|(first|last|full) name|availability|last access)$/i;

export const markingSchema = z.object({
  /** The column's name in the gradebook. */
  title: z
    .string()
    .trim()
    .min(1, "Give the gradebook’s column a name.")
    .max(50, "The column’s name can have 50 characters at most.")
    // Brightspace refuses most punctuation, and Canvas reads a number in brackets as an id.
    .regex(
      /^[\p{L}\p{N}][\p{L}\p{M}\p{N} .-]*$/u,
      "Keep the column’s name to letters, digits, spaces, hyphens and full stops, which every gradebook accepts.",
    )
    .refine(
      (title) => !RESERVED.test(title),
      "Gradebooks keep that name for a column of their own.",
    ),
  weights: z
    .object({ attendance: weight, reflection: weight, results: weight })
    .refine((all) => Object.values(all).some(Boolean), "At least one thing must count."),
  /** Sessions that don't count, by id. */
  leftOut: z.array(z.string().regex(/^\w{1,40}$/)).max(500),
});

export type Marking = z.infer<typeof markingSchema>;
export type Part = keyof Marking["weights"];

export function markingOf({ marking }: Pick<Course, "marking">): Marking {
  return (
    (marking as Marking | null) ?? {
      title: "Negotiation exercises",
      weights: { attendance: 50, reflection: 50, results: 0 },
      leftOut: [],
    }
  );
}
