"use server";

import { z } from "zod";
import { courseAction } from "@/app/_auth/course";
import { studentsOf } from "@/lib/courses/course";
import { listed } from "@/lib/courses/list/entry";
import { compareList, importList, listSchema } from "@/lib/courses/list/import";
import { eraseStudent, saveStudent, setDropped, studentSchema } from "@/lib/courses/list/students";
import { tiesSchema, tieWalkIns, untie } from "@/lib/courses/list/walk-ins";
import { accept } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";

const rowId = z.string().regex(/^\w{1,40}$/);

export const compareStudents = courseAction(listSchema, async ({ id }, list) =>
  accept(compareList((await studentsOf(runtime().db, id)).map(listed), list)),
);

export const addStudents = courseAction(listSchema, ({ id }, list) =>
  importList(runtime(), id, list),
);

export const keepStudent = courseAction(studentSchema, ({ id }, student) =>
  saveStudent(runtime(), id, student),
);

export const dropStudent = courseAction(
  z.object({ id: rowId, dropped: z.boolean() }),
  ({ id }, change) => setDropped(runtime(), id, change),
);

export const eraseFromCourse = courseAction(rowId, ({ id }, student) =>
  eraseStudent(runtime(), id, student),
);

export const tieToList = courseAction(tiesSchema, ({ id }, ties) =>
  tieWalkIns(runtime(), id, ties),
);

export const untieFromList = courseAction(rowId, ({ id }, person) => untie(runtime(), id, person));
