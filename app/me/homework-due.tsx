import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { homeworkDue } from "@/lib/courses/links/homework-due";
import type { Student } from "@/lib/db/generated/client";
import { listOf } from "@/lib/engine/phrase";
import { runtime } from "@/lib/server/runtime";

export async function HomeworkDue({ student }: { student: Student }): Promise<ReactNode> {
  return (await homeworkDue(runtime(), student)).map(({ id, title, games }) => (
    <a
      key={id}
      href={`/me/${id}`}
      className="flex min-h-14 items-center gap-3 rounded-xl bg-call px-4 py-2"
    >
      <BookOpen className="size-5 shrink-0" />
      <span className="min-w-0 wrap-anywhere">
        <span className="block font-medium">{`Homework: ${listOf(games)}`}</span>
        <span className="text-sm">{`To do before ${title}`}</span>
      </span>
    </a>
  ));
}
