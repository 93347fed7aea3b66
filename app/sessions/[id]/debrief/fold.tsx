import { ChevronRight } from "lucide-react";
import { useState, type ReactNode } from "react";

interface FoldProps {
  title: string;
  openAtFirst?: boolean;
  children: ReactNode;
}

/** A part of the page that is folded away. Its charts are drawn only once it is opened. */
export function Fold({ title, openAtFirst = false, children }: FoldProps): ReactNode {
  const [open, setOpen] = useState(openAtFirst);
  return (
    <div className="space-y-3 border-t pt-2">
      <h2 className="text-xl">
        <button
          aria-expanded={open}
          onClick={() => setOpen(!open)}
          className="group flex min-h-11 w-full items-center gap-1 text-left hover:text-accent"
        >
          <ChevronRight className="size-5 shrink-0 text-soft transition group-aria-expanded:rotate-90" />
          {title}
        </button>
      </h2>
      {open && children}
    </div>
  );
}
