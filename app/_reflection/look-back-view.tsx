import type { ReactNode } from "react";
import { OwnLine } from "@/app/_report/own-line";
import type { LookBack } from "@/lib/analysis/personal/look-back";

export function LookBackView({ title, story, line, turningPoints, prompts }: LookBack): ReactNode {
  return (
    <section aria-label={title} className="panel space-y-3 p-4 wrap-anywhere">
      <h2 className="text-xl">{title}</h2>
      {line && (
        <figure>
          <figcaption className="eyebrow mb-2">{line.title}</figcaption>
          <OwnLine chart={line} wide={460} />
        </figure>
      )}
      {turningPoints.length > 0 && (
        <ol aria-label="Turning points" className="space-y-2 text-sm">
          {turningPoints.map(({ when, text }, index) => (
            <li key={index} className="flex gap-2">
              <span className="grid size-5 shrink-0 place-items-center rounded-full bg-ink text-xs font-bold text-card">
                {index + 1}
              </span>
              <span>
                <strong>{`${when}. `}</strong>
                {text}
              </span>
            </li>
          ))}
        </ol>
      )}
      <p className="text-sm">{story.join(" ")}</p>
      <h3 className="eyebrow">To think about</h3>
      <ul className="list-disc space-y-1 pl-5 text-sm marker:text-soft">
        {prompts.map((prompt) => (
          <li key={prompt}>{prompt}</li>
        ))}
      </ul>
    </section>
  );
}
