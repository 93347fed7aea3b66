import type { ReactNode } from "react";
import { RoleBrief } from "@/app/_ui/role-brief";
import type { Case, Role } from "@/lib/cases/case";
import { listOf } from "@/lib/engine/phrase";

/** All that one role may know of a case. */
export function RoleSheet({ scenario, role }: { scenario: Case; role: Role }): ReactNode {
  const { title, roles, coalitions, needed = roles.length } = scenario;
  const scoreUnit = scenario.scoreUnit || "points";
  const titlesOf = (some: Role[]): string => listOf(some.map((each) => each.title));
  const vetoes = roles.filter(({ veto }) => veto);
  const signing = coalitions
    ? "One coalition agrees how to split its value, and all of its members must sign."
    : needed === roles.length
      ? "A deal needs every role’s signature."
      : `A deal needs the signatures of ${needed} of the ${roles.length} roles${vetoes.length > 0 ? `, including ${titlesOf(vetoes)}` : ""}. It then counts for everyone.`;
  return (
    <article className="flex flex-col gap-2 wrap-anywhere">
      <p className="eyebrow">{title} · Confidential</p>
      <h2 className="border-b pb-1 text-2xl">{role.title}</h2>
      <RoleBrief content={{ ...scenario, scoreUnit, own: role }} />
      <p className="text-sm">{signing}</p>
    </article>
  );
}
