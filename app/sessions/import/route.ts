// A route, because a server action takes only a megabyte and holds all of it before any check.

import { ownCourse } from "@/app/_auth/course";
import { signedInInstructor } from "@/app/_auth/instructor";
import { LIMITS, tooLarge } from "@/lib/archive/limits";
import { MOST_SESSIONS, TOO_MANY_SESSIONS } from "@/lib/courses/limits";
import { keepInStep } from "@/lib/courses/list/in-step";
import { refuse } from "@/lib/engine/result";
import { runtime } from "@/lib/server/runtime";

const refusal = (reason: string, status: number): Response =>
  Response.json(refuse(reason), { status });

export async function POST({ url, headers, body }: Request): Promise<Response> {
  const instructorId = await signedInInstructor();
  if (!instructorId) return refusal("You are not signed in. Reload the page.", 401);
  if (!body) return refusal("No file was sent.", 400);
  if (Number(headers.get("Content-Length")) > LIMITS.session.packed)
    return refusal(tooLarge("session", "packed"), 413);

  const { db, importSession, sessions } = runtime();
  const asked = new URL(url).searchParams.get("course");
  const course = await ownCourse(asked);
  if (asked !== null && !course) return refusal("That course is gone.", 404);
  if (course && (await db.session.count({ where: { courseId: course.id } })) >= MOST_SESSIONS)
    return refusal(TOO_MANY_SESSIONS, 422);

  const imported = await importSession(
    instructorId,
    body as ReadableStream & AsyncIterable<Uint8Array>,
    course?.id,
  );
  if (!imported.ok) return refusal(imported.reason, 422);
  // A game that was in play goes on.
  const courseId = (await sessions.find(imported.value))?.row.courseId;
  if (courseId) await keepInStep(runtime(), courseId);
  return Response.json(imported);
}
