import type { ReactNode } from "react";
import type { CurrentSlide } from "@/lib/live/slides-source";

export function SpeakerNotes({ notes }: Pick<CurrentSlide, "notes">): ReactNode {
  const { ask, answers = [], point, caution } = notes;
  const more = [...(caution ? [caution] : []), ...(notes.more ?? [])];
  const parts = Object.entries({ Ask: [ask], "Likely answers": answers, "The point": [point] })
    .map(([heading, lines]) => ({ heading, lines: lines.filter(Boolean) }))
    .filter(({ lines }) => lines.length > 0);
  return (
    <section
      aria-label="Speaker’s notes"
      tabIndex={0}
      className="panel min-h-0 flex-1 space-y-3 overflow-y-auto px-4 py-3"
    >
      {parts.map(({ heading, lines }) => (
        <div key={heading} className="space-y-1">
          <h3 className="eyebrow">{heading}</h3>
          {lines.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </div>
      ))}
      {more.length > 0 && (
        <details open={parts.length === 0} className="space-y-1 text-sm text-soft">
          <summary className="cursor-pointer font-medium">Background</summary>
          {more.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </details>
      )}
      {parts.length + more.length === 0 && <p className="text-soft">This slide has no notes.</p>}
    </section>
  );
}
