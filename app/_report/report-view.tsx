import type { ReactNode } from "react";
import { Meter } from "@/app/_ui/controls/meter";
import { Tag } from "@/app/_ui/controls/tag";
import { shareText, type PersonalReport } from "@/lib/analysis/personal/report";
import type { Habit, Share } from "@/lib/engine/report/player-report";
import { OwnLine } from "./own-line";

const OUTCOME_TONES: Record<string, "good" | "bad"> = { Kept: "good", Broken: "bad" };

interface ReportViewProps {
  report: PersonalReport;
  /** Shown under the heading. */
  children: ReactNode;
}

export function ReportView({ report, children }: ReportViewProps): ReactNode {
  const { line, style, ratings, promises } = report;
  return (
    <main className="mx-auto w-full max-w-3xl space-y-4 px-3 py-6 wrap-anywhere">
      <header className="space-y-1 px-1">
        <p className="text-sm text-soft">{report.caption}</p>
        <h1 className="text-4xl">
          <bdi translate="no">{report.name}</bdi>
          <span className="mt-1 block text-2xl text-accent">{report.title}</span>
        </h1>
        <p className="pt-1">{report.story.join(" ")}</p>
        {report.details.map((detail) => (
          <p key={detail}>{detail}</p>
        ))}
      </header>
      {children}
      {line && (
        <Part title={line.title}>
          <OwnLine chart={line} />
        </Part>
      )}
      {style && (
        <Part title="Your style" summary={style.summary}>
          {style.habits.length > 0 && <Habits habits={style.habits} />}
        </Part>
      )}
      <Part title="How the table saw you" summary={ratings.summary}>
        {ratings.shown.length > 0 && (
          <dl className="grid gap-x-6 gap-y-3 sm:grid-cols-3">
            {ratings.shown.map(({ label, value, reading, actual }) => (
              <div key={label}>
                <dt className="eyebrow">{label}</dt>
                <dd className="space-y-1.5">
                  <p className="font-display text-2xl font-semibold">{reading}</p>
                  <Meter share={(value - 1) / 4} fill="bg-first" />
                  {actual && <p className="text-xs text-soft">{actual}</p>}
                </dd>
              </div>
            ))}
          </dl>
        )}
      </Part>
      {promises && (
        <Part title="Your promises" summary={promises.summary}>
          {promises.given.map(({ when, text, outcome }, index) => (
            <p key={index} className="flex items-baseline gap-3 border-t pt-3 text-sm">
              <span className="w-16 shrink-0 text-soft">{when}</span>
              <span className="flex-1">{text}</span>
              <Tag tone={OUTCOME_TONES[outcome]}>{outcome}</Tag>
            </p>
          ))}
        </Part>
      )}
      <Part title="To think about">
        <ol className="list-decimal space-y-2 pl-5 marker:text-soft">
          {report.prompts.map((prompt) => (
            <li key={prompt}>{prompt}</li>
          ))}
        </ol>
      </Part>
    </main>
  );
}

interface PartProps {
  title: string;
  summary?: string;
  children: ReactNode;
}

function Part({ title, summary, children }: PartProps): ReactNode {
  return (
    <section aria-label={title} className="panel space-y-3 p-4 sm:p-5">
      <header>
        <h2 className="text-xl">{title}</h2>
        {summary && <p className="text-soft">{summary}</p>}
      </header>
      {children}
    </section>
  );
}

function Habits({ habits }: { habits: Habit[] }): ReactNode {
  const cell = (share: Share, fill: string): ReactNode => (
    <td className="py-1.5 pl-3">
      <div className="flex gap-x-2 max-sm:flex-col-reverse max-sm:*:flex-none sm:items-center">
        {share.of > 0 && <Meter share={share.count / share.of} fill={fill} />}
        <span className="w-18 whitespace-nowrap tabular-nums">{shareText(share)}</span>
      </div>
    </td>
  );
  return (
    <table className="w-full table-fixed text-left text-sm wrap-normal">
      <thead>
        <tr className="eyebrow">
          <td className="max-sm:w-2/5" />
          <th className="pl-3">You</th>
          <th className="pl-3">Other seats</th>
        </tr>
      </thead>
      <tbody>
        {habits.map(({ label, own, others }) => (
          <tr key={label}>
            <th scope="row" className="font-medium">
              {label}
            </th>
            {cell(own, "bg-first")}
            {cell(others, "bg-neutral")}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
