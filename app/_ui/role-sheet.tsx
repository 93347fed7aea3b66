import type { ReactNode } from "react";
import { RoleBrief } from "@/app/_ui/role-brief";
import type { Case, Role } from "@/lib/cases/case";
import { howItIsSigned } from "@/lib/cases/role-sheet";

/** All that one role may know of a case. */
export function RoleSheet({ scenario, role }: { scenario: Case; role: Role }): ReactNode {
  const { title } = scenario;
  const scoreUnit = scenario.scoreUnit || "points";
  return (
    <article className="flex flex-col gap-2 wrap-anywhere">
      <p className="eyebrow">{title} · Confidential</p>
      <h2 className="border-b pb-1 text-2xl">{role.title}</h2>
      <RoleBrief content={{ ...scenario, scoreUnit, own: role }} />
      <p className="text-sm">{howItIsSigned(scenario)}</p>
    </article>
  );
}
