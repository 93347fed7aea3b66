import { range } from "es-toolkit";
import type { ReactNode } from "react";
import { Button } from "@/app/_ui/controls/button";
import { TextField } from "@/app/_ui/controls/fields";
import { levelCount, type Issue } from "@/lib/cases/case";
import type { Plan } from "@/lib/games/case/state";
import { guessKind } from "@/lib/games/case/terms";
import { LevelField } from "./level-field";
import { useCase, useKept, type CaseTable } from "./use-case";

/** By field. With a single issue each is one of its levels, which is how people think of a price. */
type Draft = Record<string, number | null>;

/** A plan may have been saved days ago, or on another device. */
function draftOf(plan: Plan | null, only: Issue | undefined, worth: CaseTable["worth"]): Draft {
  if (!plan) return {};
  const typed = (points: number): number | null =>
    only
      ? (range(levelCount(only)).find((level) => worth({ deal: [level] }) === points) ?? null)
      : points;
  return {
    ...Object.fromEntries(plan.guesses.entries()),
    target: typed(plan.target),
    walkAway: typed(plan.walkAway),
  };
}

export function PlanForm(): ReactNode {
  const { content, view, act, busy, worth } = useCase();
  const { issues = [], roles, scoreUnit } = content;
  const kind = guessKind(content);
  const only = kind === "level" ? issues[0] : undefined;
  const [draft, setDraft] = useKept<Draft>("plan", draftOf(view.own?.plan ?? null, only, worth));
  const priorities: Issue = { id: "", title: "", options: issues.map(({ title }) => title) };

  function field(key: string, label: string, issue?: Issue): ReactNode {
    const value = draft[key] ?? null;
    const set = (next: number | null): void => setDraft({ ...draft, [key]: next });
    return issue ? (
      <LevelField key={key} label={label} issue={issue} level={value} onChange={set} />
    ) : (
      <TextField
        key={key}
        label={label}
        type="number"
        step="any"
        required
        className="py-1.5"
        defaultValue={value ?? ""}
        onChange={({ target }) => set(target.value === "" ? null : target.valueAsNumber)}
      />
    );
  }

  function save(): void {
    const points = (key: string): number =>
      only ? worth({ deal: [draft[key] ?? 0] }) : (draft[key] ?? 0);
    const guesses = roles.map((_, role) => (role === content.role ? null : (draft[role] ?? null)));
    void act({ type: "prepare", target: points("target"), walkAway: points("walkAway"), guesses });
  }

  const unit = only ? "" : `, in ${scoreUnit}`;
  const guess = {
    issue: (title: string) => `What matters most to ${title}?`,
    level: (title: string) => `Where will ${title} walk away?`,
    share: (title: string) => `What is the least that ${title} will take?`,
  }[kind];
  return (
    <form
      aria-label="Your plan"
      className="flex flex-col gap-2.5"
      onSubmit={(event) => {
        event.preventDefault();
        save();
      }}
    >
      <h3 className="eyebrow">Your plan</h3>
      {field("target", `Your target${unit}`, only)}
      {field("walkAway", `Your walk-away point${unit}`, only)}
      {roles.map(
        ({ title }, role) =>
          role !== content.role &&
          field(`${role}`, guess(title), kind === "issue" ? priorities : only),
      )}
      <p className="flex items-center gap-3 text-sm text-soft">
        <Button type="submit" tone={view.own?.plan ? "plain" : "primary"} disabled={busy}>
          Save my plan
        </Button>
        <span role="status">{view.own?.plan ? "Saved." : "The others will not see it."}</span>
      </p>
    </form>
  );
}
