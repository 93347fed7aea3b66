import type { ReactNode } from "react";
import { RoleBrief } from "@/app/_ui/role-brief";
import { numberText } from "@/lib/games/case/terms";
import { useCase } from "./use-case";

/** The plan heads it once its form has gone, since it may have been made days ago. */
export function Brief(): ReactNode {
  const { content, view } = useCase();
  const plan = view.phase === "preparing" ? null : view.own?.plan;
  return (
    <>
      {plan && (
        <p className="mb-3 rounded-lg bg-well px-3 py-2 text-sm">
          <strong>Your plan, in {content.scoreUnit}:</strong>
          {` aim for ${numberText(plan.target)}, and walk away below ${numberText(plan.walkAway)}.`}
        </p>
      )}
      <RoleBrief content={content} />
    </>
  );
}
