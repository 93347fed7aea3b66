import { ownCourse } from "@/app/_auth/course";
import type { RouteParams } from "@/app/_ui/page/params";
import { GRADEBOOK_IDS, gradebookFile } from "@/lib/courses/marks/gradebooks";
import { markingOf } from "@/lib/courses/marks/marking";
import { marksOf } from "@/lib/courses/marks/marks";
import { termOf } from "@/lib/courses/term/term";
import { csvDownload, respondWithFile } from "@/lib/exports/download";
import { runtime } from "@/lib/server/runtime";

export async function GET(request: Request, { params }: RouteParams<"course">): Promise<Response> {
  const course = await ownCourse((await params).course);
  if (!course) return new Response("Sign in as this course’s instructor first.", { status: 401 });
  const asked = new URL(request.url).searchParams.get("for");
  const gradebook = GRADEBOOK_IDS.find((id) => id === asked);
  if (!gradebook) return new Response("There is no file for that gradebook.", { status: 404 });
  const { db, sessions } = runtime();
  const marking = markingOf(course);
  const marks = marksOf(await termOf(db, sessions, course.id), marking);
  const { body } = gradebookFile(gradebook, marking.title, marks);
  return respondWithFile(csvDownload([course.title, "marks", gradebook], body));
}
