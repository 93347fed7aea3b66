"use server";

import { z } from "zod";
import { courseAction } from "@/app/_auth/course";
import { requireInstructor } from "@/app/_auth/instructor";
import { parse } from "@/app/_live/parse";
import { nameCourse } from "@/lib/courses/course";
import { deleteCourse } from "@/lib/courses/delete";
import { addSeries, seriesSchema } from "@/lib/courses/schedule";
import type { Result } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";
import { titleSchema } from "@/lib/sessions/name-schemas";

/** Gives the course's id. */
export async function newCourse(title: unknown): Promise<Result<string>> {
  const instructorId = await requireInstructor();
  const parsed = parse(titleSchema, title);
  return parsed.ok ? nameCourse(runtime().db, instructorId, parsed.value) : parsed;
}

export const renameCourse = courseAction(titleSchema, ({ id, instructorId }, title) =>
  nameCourse(runtime().db, instructorId, title, id),
);

export const newCourseSession = courseAction(seriesSchema, (course, series) =>
  addSeries(runtime(), course, series),
);

export const removeCourse = courseAction(z.unknown(), ({ id }) => deleteCourse(runtime(), id));
