// Every possible deal of a case with issues, scored for every role. A deal is known by its index.

import {
  isEnough,
  levelCount,
  pointsAt,
  rounded,
  type Case,
  type Deal,
  type Issue,
  type Role,
} from "./case";
import { unbeaten } from "./frontier";

type Points = Float64Array<ArrayBuffer>;

export class DealSpace {
  readonly size: number;
  private readonly issues: Issue[];
  /** One list for each role, with its points for each deal. */
  private readonly points: Float64Array[];
  private readonly totals: Float64Array;
  private knownFrontier: number[] | null = null;

  constructor(private readonly scenario: Case) {
    this.issues = scenario.issues ?? [];
    this.points = scenario.roles.map((role) =>
      this.issues.reduce(withIssue(role), Float64Array.of(0)).map(rounded),
    );
    this.size = this.points[0]?.length ?? 0;
    this.totals = new Float64Array(this.size).map((_, index) =>
      rounded(this.points.reduce((sum, column) => sum + (column[index] ?? 0), 0)),
    );
  }

  dealAt(index: number): Deal {
    let rest = index;
    return this.issues.map((issue) => {
      const level = rest % levelCount(issue);
      rest = Math.floor(rest / levelCount(issue));
      return level;
    });
  }

  indexOf(deal: Deal): number {
    return this.issues.reduceRight(
      (rest, issue, at) => rest * levelCount(issue) + (deal[at] ?? 0),
      0,
    );
  }

  /** One number for each role. */
  pointsOf(index: number): number[] {
    return this.points.map((column) => column[index] ?? 0);
  }

  totalOf(index: number): number {
    return this.totals[index] ?? 0;
  }

  get bestTotal(): number {
    return this.totals.reduce((best, total) => Math.max(best, total), -Infinity);
  }

  /** The deals that are worth at least no deal to enough roles to be made. */
  passing(): number[] {
    return this.where((index) => isEnough(this.scenario, this.acceptedBy(index)));
  }

  unanimous(): number[] {
    return this.where((index) => this.acceptedBy(index).every(Boolean));
  }

  /** The deals that no other beats for one role without costing another. */
  frontier(): number[] {
    if (this.knownFrontier) return this.knownFrontier;
    const flags = unbeaten([...this.points, this.totals]);
    return (this.knownFrontier = this.where((index) => flags[index] === 1));
  }

  /** The unanimous deal with the greatest product of gains. The greater total settles a tie. */
  nash(): number | null {
    return this.bestBy(this.unanimous(), (index) =>
      this.scenario.roles.reduce(
        (product, { noDeal }, role) => product * ((this.points[role]?.[index] ?? 0) - noDeal),
        1,
      ),
    );
  }

  /** A deal that costs nobody anything against this one, and gives most to whoever gains least. */
  betterThan(index: number): number | null {
    const own = this.pointsOf(index);
    const leastGain = (other: number): number =>
      Math.min(...this.pointsOf(other).map((points, role) => points - (own[role] ?? 0)));
    const better = this.frontier().filter(
      (other) => this.totalOf(other) > this.totalOf(index) && leastGain(other) >= 0,
    );
    return this.bestBy(better, leastGain);
  }

  private acceptedBy(index: number): boolean[] {
    return this.scenario.roles.map(
      ({ noDeal }, role) => (this.points[role]?.[index] ?? 0) >= noDeal,
    );
  }

  private where(fits: (index: number) => boolean): number[] {
    const found: number[] = [];
    for (let index = 0; index < this.size; index++) if (fits(index)) found.push(index);
    return found;
  }

  private bestBy(indices: number[], score: (index: number) => number): number | null {
    let best: { index: number; score: number; total: number } | null = null;
    for (const index of indices) {
      const each = { index, score: score(index), total: this.totalOf(index) };
      if (!best || (each.score - best.score || each.total - best.total) > 0) best = each;
    }
    return best?.index ?? null;
  }
}

/** Extends a role's points for each deal on the earlier issues to each level of one more. */
function withIssue(role: Role): (earlier: Points, issue: Issue) => Points {
  return (earlier, issue) => {
    const sums = new Float64Array(earlier.length * levelCount(issue));
    for (let level = 0; level < levelCount(issue); level++) {
      const points = pointsAt(role, issue, level);
      earlier.forEach((sum, index) => (sums[level * earlier.length + index] = sum + points));
    }
    return sums;
  };
}
