import { sum } from "es-toolkit";
import { useState, type ReactNode, type Ref } from "react";
import { Button } from "@/app/_ui/controls/button";
import { levelCount, pointsAt, rounded, type Deal } from "@/lib/cases/case";
import { listOf } from "@/lib/engine/phrase";
import type { Content } from "@/lib/games/case/content";
import { numberText, partiesTo, type Terms } from "@/lib/games/case/terms";
import { LevelField } from "./level-field";
import { LossWarning } from "./loss-warning";
import { useCase } from "./use-case";
import { Points, Worth } from "./worth";

export interface Draft {
  terms: Terms;
  /** The offer from which it was started. */
  counters?: number;
}

type Split = Extract<Terms, { coalition: number }>;

const ownCoalitions = (content: Content): number[] =>
  [...(content.coalitions ?? []).keys()].filter((coalition) =>
    partiesTo(content, { coalition, shares: [] }).includes(content.role),
  );

/** Any remainder goes to the proposer, so that the shares add up. */
function evenSplit(content: Content, coalition: number): Split {
  const members = partiesTo(content, { coalition, shares: [] });
  const value = content.coalitions?.[coalition]?.value ?? 0;
  const each = Math.floor(value / members.length);
  const shares = content.roles.map((_, role) => (members.includes(role) ? each : 0));
  return { coalition, shares: shares.with(content.role, rounded(each + value - sum(shares))) };
}

/** It starts in the middle, which says nothing of the role's points to a neighbour. */
export function firstDraft(content: Content): Draft {
  const deal = content.issues?.map((issue) => Math.floor((levelCount(issue) - 1) / 2));
  return { terms: deal ? { deal } : evenSplit(content, ownCoalitions(content)[0] ?? 0) };
}

interface ComposerProps {
  draft: Draft;
  onChange: (draft: Draft) => void;
  onSent: () => void;
  ref: Ref<HTMLFormElement>;
}

export function Composer({ draft, onChange, onSent, ref }: ComposerProps): ReactNode {
  const { act, busy, worth } = useCase();
  const { terms, counters } = draft;
  const [warning, setWarning] = useState<{ agreed: boolean } | null>(null);
  const setTerms = (next: Terms): void => onChange({ ...draft, terms: next });

  async function propose(agreed: boolean, warned = false): Promise<void> {
    if (!warned && worth(terms) < worth(null)) return setWarning({ agreed });
    if (!(await act({ type: "propose", terms, counters, agreed, warned }))) return;
    onChange({ terms });
    onSent();
  }

  return (
    <form
      ref={ref}
      tabIndex={-1}
      aria-label="Your proposal"
      className="panel flex flex-col gap-2 overflow-y-auto p-3 outline-none phone:gap-1.5 phone:px-2.5 phone:pt-2 phone:pb-0"
      onSubmit={(event) => {
        event.preventDefault();
        void propose(event.nativeEvent.submitter?.id === "agreed");
      }}
    >
      <h3 className="eyebrow">
        {counters ? `Your counter to offer ${counters}` : "Your proposal"}
      </h3>
      {"deal" in terms ? (
        <PackageFields deal={terms.deal} onChange={(deal) => setTerms({ deal })} />
      ) : (
        <SplitFields split={terms} onChange={setTerms} />
      )}
      <div
        data-needed
        className="flex flex-col gap-2 phone:sticky phone:bottom-0 phone:mt-auto phone:gap-1 phone:border-t phone:bg-card phone:pt-1 phone:pb-1.5"
      >
        <Worth terms={terms} />
        <fieldset
          disabled={busy}
          className="flex flex-wrap gap-2 pointer-coarse:*:min-h-11 phone:*:grow"
        >
          <Button type="submit" tone="primary">
            Propose
          </Button>
          <Button type="submit" id="agreed">
            We agreed this aloud
          </Button>
        </fieldset>
      </div>
      {warning && (
        <LossWarning
          terms={terms}
          verb="Propose"
          onConfirm={() => void propose(warning.agreed, true)}
          onClose={() => setWarning(null)}
        />
      )}
    </form>
  );
}

function PackageFields({
  deal,
  onChange,
}: {
  deal: Deal;
  onChange: (deal: Deal) => void;
}): ReactNode {
  const { issues = [], own } = useCase().content;
  return issues.map((issue, at) => (
    <LevelField
      key={issue.id}
      label={issue.title}
      issue={issue}
      level={deal[at] ?? 0}
      onChange={(level) => onChange(deal.with(at, level))}
      aside={issues.length > 1 && <Points value={pointsAt(own, issue, deal[at] ?? 0)} />}
    />
  ));
}

function SplitFields({
  split,
  onChange,
}: {
  split: Split;
  onChange: (split: Split) => void;
}): ReactNode {
  const { content } = useCase();
  const { coalition, shares } = split;
  const valueOf = (each: number): number => content.coalitions?.[each]?.value ?? 0;
  const titleOf = (role: number): string => content.roles[role]?.title ?? "";
  const left = rounded(valueOf(coalition) - sum(shares));
  return (
    <>
      <label className="flex flex-col gap-1 text-sm font-medium">
        Coalition
        <select
          className="field w-full py-1.5 font-normal pointer-coarse:min-h-11"
          value={coalition}
          onChange={({ target }) => onChange(evenSplit(content, Number(target.value)))}
        >
          {ownCoalitions(content).map((each) => {
            const members = partiesTo(content, { coalition: each, shares });
            const partners = listOf(members.filter((role) => role !== content.role).map(titleOf));
            return (
              <option
                key={each}
                value={each}
              >{`With ${partners}: ${numberText(valueOf(each))}`}</option>
            );
          })}
        </select>
      </label>
      {partiesTo(content, split).map((role) => (
        <label key={role} className="flex items-center justify-between gap-2 text-sm font-medium">
          {titleOf(role)}
          <input
            type="number"
            min={0}
            step="any"
            placeholder="0"
            className="field w-28 py-1.5 font-normal pointer-coarse:min-h-11"
            value={shares[role] || ""}
            onChange={({ target }) =>
              onChange({ coalition, shares: shares.with(role, target.valueAsNumber || 0) })
            }
          />
        </label>
      ))}
      <p role="status" className="text-sm font-medium">
        {left === 0
          ? "The shares add up."
          : `${numberText(Math.abs(left))} ${left > 0 ? "still to share" : "too much"}.`}
      </p>
    </>
  );
}
