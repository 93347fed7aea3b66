import type { ReactNode } from "react";
import { Tag } from "@/app/_ui/controls/tag";
import { wordCount } from "@/app/_ui/words";
import { formatDate } from "@/lib/engine/dates";
import type { Paper } from "@/lib/sessions/reflection/marking";

export type ReadPaper = Paper & { results: string[] };

const TEXT = "max-w-prose leading-relaxed wrap-anywhere whitespace-pre-wrap";

export function PaperView({
  paper,
  timeZone,
}: {
  paper: ReadPaper;
  timeZone: string | null;
}): ReactNode {
  const { name, text, late, status, results } = paper;
  return (
    <article className="panel min-w-0 space-y-3 p-4 sm:p-5">
      <header className="space-y-1">
        <div className="flex flex-wrap items-center gap-2">
          <h3
            aria-live="polite"
            className="mr-auto font-display text-2xl font-semibold wrap-anywhere"
          >
            <bdi translate="no">{name}</bdi>
          </h3>
          {!paper.listed && <Tag tone="call">Not on the class list</Tag>}
          {paper.changedSinceMarked && <Tag tone="call">Changed since it was marked</Tag>}
          {late && <Tag tone="call">{text ? "Changed after the deadline" : "Late"}</Tag>}
          {text && <Tag>{wordCount(text)}</Tag>}
        </div>
        <p className="text-sm text-soft">{results.join(" ")}</p>
      </header>
      {text && (
        <p dir="auto" className={TEXT}>
          {text}
        </p>
      )}
      {late && (
        <section className="space-y-1 border-t pt-3">
          <h4 className="eyebrow">{`As it came on ${formatDate(late.at, "dateAndTime", timeZone)}`}</h4>
          <p dir="auto" className={TEXT}>
            {late.text}
          </p>
        </section>
      )}
      {!text && !late && (
        <p className="text-soft">
          {status === "draft"
            ? "Still writing. You can read it once it is handed in, or at the deadline."
            : "Nothing was written here. You can still give a mark, such as for a reflection on paper."}
        </p>
      )}
    </article>
  );
}
