// What one role of a case reads: at the table, in the editor's preview, and on paper.

import type { ReactNode } from "react";
import type { Case, Issue, Role } from "@/lib/cases/case";
import { coalitionRows, issueRows, pointsText } from "@/lib/cases/role-sheet";

type Secret = Pick<Role, "brief" | "noDeal" | "points">;

type Outline = Pick<Case, "issues" | "coalitions"> & { roles: Pick<Role, "id" | "title">[] };
type Content = Outline & { background: string; scoreUnit: string; own: Secret };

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
  const { rows, note } = issueRows(issue, role);
  return (
    <div className="break-inside-avoid pb-3">
      <h4 className="font-semibold">{issue.title}</h4>
      <dl>
        {rows.map(([label, points], level) => (
          <div key={level} className="flex justify-between gap-3 border-t py-0.5">
            <dt className="wrap-anywhere">{label}</dt>
            <dd className="tabular-nums">{points}</dd>
          </div>
        ))}
      </dl>
      {note && <p className="text-xs text-soft">{note}</p>}
    </div>
  );
}

export function PointsTable({ outline, role }: { outline: Outline; role: Secret }): ReactNode {
  return (
    <div className="text-sm">
      <p className="mb-3 flex max-w-52 justify-between rounded-lg bg-well px-2 py-1 font-semibold">
        No deal <span className="tabular-nums">{pointsText(role.noDeal)}</span>
      </p>
      <div className="columns-[10rem] gap-5">
        {outline.issues?.map((issue) => (
          <IssuePoints key={issue.id} issue={issue} role={role} />
        ))}
      </div>
      {coalitionRows(outline).map(([members, value], index) => (
        <p key={index} className="flex justify-between gap-3 border-t py-0.5">
          {members} <span className="tabular-nums">{value}</span>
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
