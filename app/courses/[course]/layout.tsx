import type { ReactNode } from "react";
import { requireOwnCourse } from "@/app/_auth/course";
import type { RouteParams } from "@/app/_ui/page/params";
import { CourseHeader } from "./course-header";

type LayoutProps = RouteParams<"course"> & { children: ReactNode };

export default async function CourseLayout({ params, children }: LayoutProps): Promise<ReactNode> {
  const { id, title } = await requireOwnCourse((await params).course);
  return (
    <div className="flex min-h-dvh flex-col">
      <CourseHeader id={id} title={title} />
      {children}
    </div>
  );
}
