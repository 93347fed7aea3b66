"use server";

import { courseAction } from "@/app/_auth/course";
import { markingSchema } from "@/lib/courses/marks/marking";
import { DONE } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";

export const chooseMarking = courseAction(markingSchema, async ({ id }, marking) => {
  await runtime().db.course.update({ where: { id }, data: { marking } });
  return DONE;
});
