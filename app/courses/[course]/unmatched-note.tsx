import { uniq } from "es-toolkit";
import { Link } from "@/app/_ui/controls/link";
import type { ReactNode } from "react";
import { walkInsOf } from "@/lib/courses/list/walk-ins";
import { counted } from "@/lib/engine/phrase";
import { runtime } from "@/lib/server/runtime";
import { nameKey } from "@/lib/sessions/names";

/** A student who typed their name looks absent, and would get a 0, until they are matched. */
export async function UnmatchedNote({ courseId }: { courseId: string }): Promise<ReactNode> {
  const walkIns = await walkInsOf(runtime().db, courseId);
  const { length } = uniq(walkIns.map(({ name, listedName }) => nameKey(listedName ?? name)));
  return (
    length > 0 && (
      <p role="note" className="rounded-lg border bg-well p-3 text-sm">
        <strong>{counted(length, "name")} not matched to the list.</strong> A student who came under
        another name counts as absent, and their reflection as missing.{" "}
        <Link href={`/courses/${courseId}/students`} className="underline">
          Match them under Students
        </Link>
        .
      </p>
    )
  );
}
