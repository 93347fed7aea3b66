import { ownCourse } from "@/app/_auth/course";
import type { RouteParams } from "@/app/_ui/page/params";
import { courseAddress, mailMergeCsv } from "@/lib/courses/links/hand-out";
import { handOutLinks } from "@/lib/courses/links/links";
import { csvDownload, respondWithFile } from "@/lib/exports/download";
import { runtime } from "@/lib/server/runtime";

export async function GET(_: Request, { params }: RouteParams<"course">): Promise<Response> {
  const course = await ownCourse((await params).course);
  if (!course) return new Response("Sign in as this course’s instructor first.", { status: 401 });
  const { db } = runtime();
  const address = await courseAddress(db, course, runtime().network());
  const text = mailMergeCsv(address, await handOutLinks(db, course.id));
  return respondWithFile(csvDownload([course.title, "private-links"], text));
}
