import clsx from "clsx";
import type { ReactNode } from "react";
import { levelText } from "@/lib/cases/case";
import { numberText, partiesTo, type Outline, type Terms } from "@/lib/games/case/terms";

function rowsOf(outline: Outline, terms: Terms): [name: string, value: string][] {
  return "deal" in terms
    ? (outline.issues ?? []).map((issue, at) => [
        issue.title,
        levelText(issue, terms.deal[at] ?? 0),
      ])
    : partiesTo(outline, terms).map((role) => [
        outline.roles[role]?.title ?? "",
        numberText(terms.shares[role] ?? 0),
      ]);
}

/** Each term that differs from `before` says what it was. */
export function TermsList({
  outline,
  terms,
  before,
}: {
  outline: Outline;
  terms: Terms;
  before?: Terms;
}): ReactNode {
  const earlier = new Map(before && rowsOf(outline, before));
  return (
    <dl className="text-sm">
      {rowsOf(outline, terms).map(([name, value], at) => {
        const was = earlier.get(name) ?? value;
        return (
          <div key={at} className="flex justify-between gap-3 border-t py-0.5 wrap-anywhere">
            <dt className="text-soft">{name}</dt>
            <dd className={clsx("text-right", was !== value && "font-semibold")}>
              {was !== value && (
                <span className="mr-2 text-xs font-normal text-soft">was {was}</span>
              )}
              {value}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
