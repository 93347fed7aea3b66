// What one role of a case reads: at the table, in the editor's preview, and on paper.

import type { ReactNode } from "react";
import {
  isRange,
  levelCount,
  levelText,
  pointsAt,
  type Case,
  type Issue,
  type Role,
} from "@/lib/cases/case";
import { figure } from "@/lib/cases/figure";
import { listOf } from "@/lib/engine/phrase";

type Secret = Pick<Role, "brief" | "noDeal" | "points">;

type Outline = Pick<Case, "issues" | "coalitions"> & { roles: Pick<Role, "id" | "title">[] };
type Content = Outline & { background: string; scoreUnit: string; own: Secret };

const numberText = (points: number): string => figure(points, 2);

/** A range with more levels than this is shown by its ends and its step. */
const MOST_LISTED = 9;

export function Prose({ text }: { text: string }): ReactNode {
  return (
    <p
      dir="auto"
      className="max-w-prose text-[15px] leading-relaxed print:max-w-none print:text-[10pt] print:leading-tight whitespace-pre-line wrap-anywhere"
    >
      {text}
    </p>
  );
}

function IssuePoints({ issue, role }: { issue: Issue; role: Secret }): ReactNode {
  const count = levelCount(issue);
  const isLong = isRange(issue) && count > MOST_LISTED;
  const levels = isLong ? [0, count - 1] : Array.from({ length: count }, (_, level) => level);
  const step = pointsAt(role, issue, 1) - pointsAt(role, issue, 0);
  return (
    <div className="break-inside-avoid pb-3">
      <h4 className="font-semibold">{issue.title}</h4>
      <dl>
        {levels.map((level) => (
          <div key={level} className="flex justify-between gap-3 border-t py-0.5">
            <dt className="wrap-anywhere">{levelText(issue, level)}</dt>
            <dd className="tabular-nums">{numberText(pointsAt(role, issue, level))}</dd>
          </div>
        ))}
      </dl>
      {isLong && (
        <p className="text-xs text-soft">
          {`In between, each step up of ${levelText({ ...issue, from: issue.step }, 0)} ${step < 0 ? "costs" : "adds"} ${numberText(Math.abs(step))}.`}
        </p>
      )}
    </div>
  );
}

export function PointsTable({ outline, role }: { outline: Outline; role: Secret }): ReactNode {
  const titleOf = (id: string): string => outline.roles.find((each) => each.id === id)?.title ?? "";
  return (
    <div className="text-sm">
      <p className="mb-3 flex max-w-52 justify-between rounded-lg bg-well px-2 py-1 font-semibold">
        No deal <span className="tabular-nums">{numberText(role.noDeal)}</span>
      </p>
      <div className="columns-[10rem] gap-5">
        {outline.issues?.map((issue) => (
          <IssuePoints key={issue.id} issue={issue} role={role} />
        ))}
      </div>
      {outline.coalitions?.map(({ roles, value }) => (
        <p key={roles.join()} className="flex justify-between gap-3 border-t py-0.5">
          {listOf(roles.map(titleOf))} <span className="tabular-nums">{numberText(value)}</span>
        </p>
      ))}
    </div>
  );
}

export function RoleBrief({ content }: { content: Content }): ReactNode {
  return (
    <div className="flex flex-col gap-2">
      <h3 className="eyebrow">What everyone knows</h3>
      <Prose text={content.background} />
      <h3 className="eyebrow mt-3">Your confidential brief</h3>
      <Prose text={content.own.brief} />
      <h3 className="eyebrow mt-3">
        {content.issues ? `Your score, in ${content.scoreUnit}` : "What each coalition can split"}
      </h3>
      <PointsTable outline={content} role={content.own} />
    </div>
  );
}
