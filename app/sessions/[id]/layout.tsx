import type { ReactNode } from "react";
import { ownCourse } from "@/app/_auth/course";
import { requireOwnSession, signedInSession } from "@/app/_auth/instructor";
import type { RouteParams } from "@/app/_ui/page/params";
import { consoleSource } from "@/lib/live/console/console-source";
import { FrameMaker } from "@/lib/live/frames";
import { ConsoleProvider } from "./console";
import { ConsoleHeader } from "./console-header";
import { CourseProvider } from "./course";
import { SettingsProvider } from "./settings/settings";

type LayoutProps = RouteParams<"id"> & { children: ReactNode };

export default async function ConsoleLayout({ params, children }: LayoutProps): Promise<ReactNode> {
  const session = await requireOwnSession((await params).id);
  const paired = !(await signedInSession(session.row.id));
  const { courseId } = session.row;
  const course = courseId ? { id: (await ownCourse(courseId))?.id ?? null } : null;
  return (
    <ConsoleProvider first={new FrameMaker(consoleSource(session)).next()}>
      <CourseProvider course={course}>
        <div className="flex min-h-dvh flex-col">
          <ConsoleHeader archived={session.row.archived} paired={paired} />
          <SettingsProvider pseudonyms={session.row.pseudonyms} timeZone={session.row.timeZone}>
            {children}
          </SettingsProvider>
        </div>
      </CourseProvider>
    </ConsoleProvider>
  );
}
