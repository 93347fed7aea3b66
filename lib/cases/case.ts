// A negotiation case as data, and what a deal is worth. Students' screens use this file too, so it
// holds no case of its own and imports nothing.

export interface OptionsIssue {
  id: string;
  title: string;
  options: string[];
}

export interface RangeIssue {
  id: string;
  title: string;
  from: number;
  to: number;
  step: number;
  unit?: string;
}

export type Issue = OptionsIssue | RangeIssue;

export interface Role {
  id: string;
  title: string;
  brief: string;
  noDeal: number;
  veto?: boolean;
  /** By issue: the points of each option, or those at a range's `from` and at its `to`. */
  points?: Record<string, number[]>;
}

export interface Coalition {
  roles: string[];
  value: number;
}

/** It has either `issues`, with points for each role, or `coalitions`. */
export interface Case {
  cornerOffice: "case";
  format: 1;
  title: string;
  background: string;
  issues?: Issue[];
  coalitions?: Coalition[];
  roles: Role[];
  /** How many roles must sign a deal. All must, by default. */
  needed?: number;
  /** One line for the launch form. */
  teaches?: string;
  /** For the instructor alone, since it may give the roles' points away. */
  teachingNote?: string;
  credit?: string;
  /** How long the bargaining usually takes. */
  minutes?: number;
  /** What the points count, if not "points". */
  scoreUnit?: string;
}

/** The level of each issue, in the case's order: an option's place, or a range's steps from `from`. */
export type Deal = number[];

/** Sums of fractions are rounded, so that two deals of equal worth compare as equal. */
export const rounded = (points: number): number => Math.round(points * 1e6) / 1e6 || 0;

export const isRange = (issue: Issue): issue is RangeIssue => !("options" in issue);

export function levelCount(issue: Issue): number {
  return isRange(issue)
    ? Math.round((issue.to - issue.from) / issue.step) + 1
    : issue.options.length;
}

export const dealCount = (issues: Issue[]): number =>
  issues.reduce((count, issue) => count * levelCount(issue), 1);

/** The option's text, or the range's number. */
export function levelValue(issue: Issue, level: number): string | number {
  return isRange(issue) ? rounded(issue.from + level * issue.step) : (issue.options[level] ?? "");
}

const NUMBER = new Intl.NumberFormat("en-GB", { maximumFractionDigits: 6 });

/** As a reader would write it, such as "May", "€95,000" or "12 weeks". */
export function levelText(issue: Issue, level: number): string {
  const value = levelValue(issue, level);
  if (typeof value === "string") return value;
  const { unit = "" } = issue as RangeIssue;
  const number = NUMBER.format(value);
  if (/^\p{Sc}$/u.test(unit)) return unit + number;
  return unit === "%" ? number + unit : `${number} ${unit}`.trim();
}

export function pointsAt(role: Pick<Role, "points">, issue: Issue, level: number): number {
  const points = role.points?.[issue.id] ?? [];
  if (!isRange(issue)) return points[level] ?? 0;
  const [atFrom = 0, atTo = 0] = points;
  return atFrom + ((atTo - atFrom) * level) / (levelCount(issue) - 1);
}

export function worthOf(role: Pick<Role, "points">, issues: Issue[], deal: Deal): number {
  return rounded(issues.reduce((sum, issue, at) => sum + pointsAt(role, issue, deal[at] ?? 0), 0));
}

/** How much a role cares about an issue: the gap between its best level and its worst. */
export function stakeIn(role: Pick<Role, "points">, issue: Issue): number {
  const points = role.points?.[issue.id] ?? [0];
  return rounded(Math.max(...points) - Math.min(...points));
}

/** Whether these signatures, one per role, make a deal: there are enough, with every veto among them. */
export function isEnough(
  { roles, needed = roles.length }: { roles: Pick<Role, "veto">[]; needed?: number },
  signed: boolean[],
): boolean {
  return (
    signed.filter(Boolean).length >= needed && roles.every(({ veto }, at) => !veto || signed[at])
  );
}
