"use server";

import { requireInstructor } from "@/app/_auth/instructor";
import { parse } from "@/app/_live/parse";
import { createCourse } from "@/lib/courses/course";
import { accept, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { titleSchema } from "@/lib/sessions/name-schemas";

/** Gives the course's id. */
export async function newCourse(title: unknown): Promise<Result<string>> {
  const instructorId = await requireInstructor();
  const parsed = parse(titleSchema, title);
  if (!parsed.ok) return parsed;
  return accept((await createCourse(runtime().db, instructorId, parsed.value)).id);
}
