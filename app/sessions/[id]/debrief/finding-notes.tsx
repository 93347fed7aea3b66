import type { ReactNode } from "react";
import type { TeachingNotes } from "@/lib/engine/report/finding";

/** Folded, because this page may be mirrored and the notes are for the instructor. */
export function FindingNotes({ notes }: { notes: TeachingNotes }): ReactNode {
  const parts = {
    Ask: [notes.ask],
    "Likely answers": notes.answers,
    "The point to land": [notes.point],
    Caution: [notes.caution],
  };
  return (
    <details className="text-sm">
      <summary className="w-fit cursor-pointer py-2 font-medium text-soft">Notes</summary>
      <dl className="max-w-prose space-y-3">
        {Object.entries(parts).map(([heading, lines]) => (
          <div key={heading} className="space-y-1">
            <dt className="eyebrow">{heading}</dt>
            {lines.map((line) => (
              <dd key={line}>{line}</dd>
            ))}
          </div>
        ))}
      </dl>
    </details>
  );
}
