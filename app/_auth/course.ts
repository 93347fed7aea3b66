// A course is its instructor's alone. An assistant has only the sessions that were shared with them.

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import type { ZodType } from "zod";
import { parse } from "@/app/_live/parse";
import type { Course } from "@/lib/db/generated/client";
import { refuse, type Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { requireInstructor, signedInInstructor } from "./instructor";

export const NOT_YOURS = refuse("That course is gone, or is not yours to change.");

/** The course, if whoever is signed in is its instructor. */
export async function ownCourse(id: unknown): Promise<Course | null> {
  if (typeof id !== "string" || !/^\w+$/.test(id)) return null;
  const instructorId = await signedInInstructor();
  return instructorId ? runtime().db.course.findUnique({ where: { id, instructorId } }) : null;
}

/** For pages. A course that is someone else's looks the same as one that was deleted. */
export async function requireOwnCourse(id: string): Promise<Course> {
  const course = await ownCourse(id);
  if (course) return course;
  await requireInstructor();
  redirect("/sessions");
}

/** Makes a server action for the course's instructor. It refreshes their page. */
export const courseAction =
  <Sent, Value = null>(
    schema: ZodType<Sent>,
    run: (course: Course, sent: Sent) => Promise<Result<Value>>,
  ) =>
  async (courseId: unknown, sent?: unknown): Promise<Result<Value>> => {
    const course = await ownCourse(courseId);
    if (!course) return NOT_YOURS;
    const parsed = parse(schema, sent);
    return parsed.ok ? run(course, parsed.value).finally(refresh) : parsed;
  };
