"use server";

import { z } from "zod";
import { courseAction } from "@/app/_auth/course";
import { correctAttendance } from "@/lib/courses/term/attendance";
import { runtime } from "@/lib/server/runtime";

const id = z.string().regex(/^\w{1,100}$/);

export const setAttendance = courseAction(
  z.object({ session: id, person: id, attended: z.boolean() }),
  (course, sent) => correctAttendance(runtime().sessions, course.id, sent),
);
