"use server";

import { z } from "zod";
import { courseAction } from "@/app/_auth/course";
import { replaceLink } from "@/lib/courses/links/links";
import { runtime } from "@/lib/server/runtime";

export const replacePrivateLink = courseAction(
  z.string().regex(/^\w{1,40}$/),
  (course, studentId) => replaceLink(runtime().db, course.id, studentId),
);
