"use client";

import { createContext, use, type ReactNode } from "react";

export interface InCourse {
  /** Null for an assistant or a paired device, who cannot open the course. */
  id: string | null;
}

const CourseContext = createContext<InCourse | null>(null);

/** Null in a session that has no course. */
export const useCourse = (): InCourse | null => use(CourseContext);

export function CourseProvider({
  course,
  children,
}: {
  course: InCourse | null;
  children: ReactNode;
}): ReactNode {
  return <CourseContext value={course}>{children}</CourseContext>;
}
