import type { Prisma } from "@/lib/db/generated/client";
import type { Result } from "@/lib/engine/result";
import { inCourseTurn, studentsOf } from "../course";
import type { CourseServices } from "../services";
import { listed, type Listed } from "./entry";
import { keepInStep } from "./in-step";

/** The one way to change a course's list. Its sessions follow before it returns. */
export async function changeList<Value>(
  services: CourseServices,
  courseId: string,
  change: (db: Prisma.TransactionClient, students: Listed[]) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const result = await inCourseTurn(services.db, courseId, async (db) =>
    change(db, (await studentsOf(db, courseId)).map(listed)),
  );
  if (result.ok) await keepInStep(services, courseId);
  return result;
}
