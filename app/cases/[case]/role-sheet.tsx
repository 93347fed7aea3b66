import type { ReactNode } from "react";
import { isRange, levelCount, levelText, pointsAt } from "@/lib/cases/case";
import type { Case, Issue, Role } from "@/lib/cases/case";
import { figure } from "@/lib/cases/figure";
import { listOf } from "@/lib/engine/phrase";

/** All that one role may know of a case. */
export function RoleSheet({ scenario, role }: { scenario: Case; role: Role }): ReactNode {
  const { title, background, roles, issues, coalitions, needed = roles.length } = scenario;
  const unit = scenario.scoreUnit || "points";
  const titlesOf = (some: Role[]): string => listOf(some.map((each) => each.title));
  const vetoes = roles.filter(({ veto }) => veto);
  const signing = coalitions
    ? "One coalition agrees how to split its value, and all of its members must sign."
    : needed === roles.length
      ? "A deal needs every role’s signature."
      : `A deal needs the signatures of ${needed} of the ${roles.length} roles${vetoes.length > 0 ? `, including ${titlesOf(vetoes)}` : ""}. It then counts for everyone.`;
  return (
    <article className="flex flex-col gap-2 text-sm wrap-anywhere print:text-[10.5pt] print:leading-snug">
      <p className="eyebrow">{title} · Confidential</p>
      <h2 className="border-b pb-1 text-2xl">{role.title}</h2>
      <Prose heading="What everyone knows" text={background} />
      <Prose heading="What only you know" text={role.brief} />
      <h3 className="eyebrow mt-2 break-after-avoid">What a deal is worth to you, in {unit}</h3>
      <div className="grid items-start gap-x-6 gap-y-2 sm:grid-cols-3 print:grid-cols-3">
        {issues?.map((issue) => (
          <IssuePoints key={issue.id} issue={issue} role={role} />
        ))}
        {coalitions && (
          <Figures
            className="col-span-full"
            caption="Your share of the sum that your coalition splits"
            rows={coalitions.map(({ roles: ids, value }) => [
              titlesOf(roles.filter(({ id }) => ids.includes(id))),
              value,
            ])}
          />
        )}
      </div>
      <p className="mt-1 break-before-avoid">
        <strong>
          With no deal{coalitions && ", or if you are left out,"} you get {figure(role.noDeal)}.
        </strong>{" "}
        {signing}
      </p>
    </article>
  );
}

function Prose({ heading, text }: { heading: string; text: string }): ReactNode {
  return (
    text.trim() && (
      <>
        <h3 className="eyebrow mt-2 break-after-avoid">{heading}</h3>
        {text.split(/\n\s*\n/).map((paragraph, at) => (
          <p key={at} dir="auto" className="whitespace-pre-line">
            {paragraph}
          </p>
        ))}
      </>
    )
  );
}

function IssuePoints({ issue, role }: { issue: Issue; role: Role }): ReactNode {
  const count = levelCount(issue);
  const levels = isRange(issue) ? [0, count - 1] : [...Array(count).keys()];
  const step = pointsAt(role, issue, 1) - pointsAt(role, issue, 0);
  return (
    <div>
      <Figures
        caption={issue.title}
        rows={levels.map((level) => [levelText(issue, level), pointsAt(role, issue, level)])}
      />
      {isRange(issue) && (
        <p className="text-xs text-soft">
          Each step up of {levelText({ ...issue, from: 0 }, 1)} {step < 0 ? "costs" : "gains"} you{" "}
          {Math.abs(step).toLocaleString("en-GB", { maximumSignificantDigits: 6 })}.
        </p>
      )}
    </div>
  );
}

type FiguresProps = { caption: string; rows: [string, number][]; className?: string };

function Figures({ caption, rows, className = "" }: FiguresProps): ReactNode {
  return (
    <table className={`w-full break-inside-avoid ${className}`}>
      <caption className="text-left font-semibold">{caption}</caption>
      <tbody>
        {rows.map(([label, value], at) => (
          <tr key={at} className="border-t">
            <th scope="row" className="py-0.5 text-left font-normal">
              {label}
            </th>
            <td className="pl-2 text-right whitespace-nowrap tabular-nums">{figure(value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
