import { useRouter } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import { sendQuietly } from "@/app/_live/send";
import type { Lesson } from "@/lib/sessions/lesson/lesson";
import { useConsole } from "../../console";
import { keepLesson } from "./actions";

export interface StoredLesson {
  lesson: Lesson;
  change(changed: Partial<Lesson>): void;
  /** Resolves once every change so far has been sent, to whether all were stored. */
  settled(): Promise<boolean>;
}

/** The session's lesson, saved as it changes, and fetched again when another browser changes it. */
export function useStoredLesson(stored: Lesson): StoredLesson {
  const { id, lesson: live } = useConsole();
  const router = useRouter();
  const [mine, setMine] = useState<Lesson | null>(null);
  const lesson = mine && mine.revision >= stored.revision ? mine : stored;
  const saving = useRef<Promise<boolean> | null>(null);

  useEffect(() => {
    if (live.revision > lesson.revision) router.refresh();
  }, [live.revision, lesson.revision, router]);

  return {
    lesson,
    settled: () => saving.current ?? Promise.resolve(true),
    change(changed) {
      const next = { ...lesson, ...changed, revision: lesson.revision + 1 };
      setMine(next);
      // Each change builds on the one before, so none is sent after one that failed.
      const save = (saving.current ?? Promise.resolve(true)).then(
        (kept) => kept && sendQuietly(() => keepLesson(id, next)),
      );
      saving.current = save;
      void save.then((kept) => {
        if (saving.current === save) saving.current = null;
        if (!kept) setMine(null);
      });
    },
  };
}
