import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { buttonClass } from "@/app/_ui/controls/button";
import { GRADEBOOK_IDS, gradebookFile } from "@/lib/courses/marks/gradebooks";
import type { StudentMark } from "@/lib/courses/marks/marks";
import { listOf } from "@/lib/engine/phrase";

interface GradebookListProps {
  courseId: string;
  title: string;
  marks: StudentMark[];
}

export function GradebookList({ courseId, title, marks }: GradebookListProps): ReactNode {
  return (
    <ul className="divide-y">
      {GRADEBOOK_IDS.map((id) => {
        const { gradebook, steps, key, included, missing } = gradebookFile(id, title, marks);
        return (
          <li key={id} className="flex items-start gap-4 py-3">
            <div className="min-w-0 flex-1 text-sm">
              <h3 className="text-base font-medium">{gradebook}</h3>
              <p className="text-soft">
                {included > 0
                  ? steps
                  : `It needs “${key}”, which your class list did not give. Import the list from ${gradebook} under Students.`}
              </p>
              {included > 0 && missing.length > 0 && (
                <p className="mt-1 font-medium wrap-anywhere text-bad">
                  Left out, with no “{key}”: {listOf(missing)}. Import a newer list under Students,
                  or type their marks into {gradebook}.
                </p>
              )}
            </div>
            {included > 0 && (
              <a
                download
                href={`/courses/${courseId}/marks/file?for=${id}`}
                aria-label={`Download for ${gradebook}`}
                className={buttonClass()}
              >
                <Download />
                Download
              </a>
            )}
          </li>
        );
      })}
    </ul>
  );
}
