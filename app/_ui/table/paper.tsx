// How the instructor's screens mark a table that plays with the box.

import { NotebookPen } from "lucide-react";
import type { ReactNode } from "react";
import { Tag } from "../controls/tag";

export function PaperTag(): ReactNode {
  return (
    <Tag>
      <NotebookPen />
      <span>Paper</span>
    </Tag>
  );
}

export function PaperNote({ children }: { children: string }): ReactNode {
  return (
    <p className="flex items-start gap-2 rounded-lg bg-well px-3 py-2 text-sm">
      <NotebookPen className="mt-0.5 size-4 shrink-0" />
      <span>{children}</span>
    </p>
  );
}
