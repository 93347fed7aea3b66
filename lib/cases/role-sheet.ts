// A role's points as its brief lists them, on a screen or in a file.

import { listOf } from "@/lib/engine/phrase";
import { isRange, levelCount, levelText, pointsAt, type Case, type Issue, type Role } from "./case";
import { figure } from "./figure";

/** A range with more levels than this is shown by its ends and its step. */
const MOST_LISTED = 9;

/** A label and its points. */
type Row = [string, string];

export const pointsText = (points: number): string => figure(points, 2);

export function issueRows(
  issue: Issue,
  role: Pick<Role, "points">,
): { rows: Row[]; note?: string } {
  const count = levelCount(issue);
  const row = (level: number): Row => [
    levelText(issue, level),
    pointsText(pointsAt(role, issue, level)),
  ];
  if (!isRange(issue) || count <= MOST_LISTED)
    return { rows: Array.from({ length: count }, (_, level) => row(level)) };
  const step = pointsAt(role, issue, 1) - pointsAt(role, issue, 0);
  return {
    rows: [row(0), row(count - 1)],
    note: `In between, each step up of ${levelText({ ...issue, from: issue.step }, 0)} ${step < 0 ? "costs" : "adds"} ${pointsText(Math.abs(step))}.`,
  };
}

export function coalitionRows({
  roles,
  coalitions = [],
}: Pick<Case, "coalitions"> & { roles: Pick<Role, "id" | "title">[] }): Row[] {
  const titleOf = (id: string): string => roles.find((each) => each.id === id)?.title ?? "";
  return coalitions.map((each) => [listOf(each.roles.map(titleOf)), pointsText(each.value)]);
}

export function howItIsSigned({ roles, coalitions, needed = roles.length }: Case): string {
  if (coalitions)
    return "One coalition agrees how to split its value, and all of its members must sign.";
  if (needed === roles.length) return "A deal needs every role’s signature.";
  const vetoes = listOf(roles.filter(({ veto }) => veto).map(({ title }) => title));
  return `A deal needs the signatures of ${needed} of the ${roles.length} roles${vetoes && `, including ${vetoes}`}. It then counts for everyone.`;
}
