// What a title and a guess may say of some counts, by the rules in the manual. Like the recounts
// beside it, this imports nothing from the product.

export type Row = Record<string, string>;

/** One table's rows, and whose acts count in its class. */
export interface Files {
  rows(file: string): Row[];
  counts(by: string | undefined): boolean;
}

/** `chance` is how likely the case was by lot. */
export interface Case {
  hit: boolean;
  chance?: number;
}

export interface Claim {
  title: string;
  /** The option of the guess that is right. */
  answer: string;
}

/** By the finding's id. Null where there is nothing to count. */
export type Claims = Record<string, Claim | null>;

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const hits = (cases: Case[]) => cases.filter(({ hit }) => hit).length;
const percent = (cases: Case[]) => Math.round((hits(cases) / cases.length) * 100);

/** 0 when the first share is higher by 5 points and half a case, 1 when the second is, and otherwise 2. */
export function whichOf(a: Case[], b: Case[]) {
  const cross = hits(a) * b.length - hits(b) * a.length;
  const close = Math.abs(cross) * 20 < a.length * b.length;
  return close || Math.abs(cross) * 2 < Math.max(a.length, b.length) ? 2 : cross > 0 ? 0 : 1;
}

/** The same, against chance. */
export function besideChance(cases: Case[]) {
  const excess = Number((hits(cases) - sum(cases.map(({ chance }) => chance!))).toFixed(6));
  return Math.abs(excess) < Math.max(0.5, cases.length / 20) ? 2 : excess > 0 ? 0 : 1;
}

export function twoSides(a: Case[], b: Case[], titles: string[], options: string[]): Claim | null {
  if (!a.length || !b.length) return null;
  const which = whichOf(a, b);
  const say = (side: Case[]) =>
    Math.min(a.length, b.length) < 10 ? `${hits(side)} of ${side.length}` : `${percent(side)}%`;
  const figures = [`: ${say(a)} against ${say(b)}`, `: ${say(b)} against ${say(a)}`, ""];
  return { title: titles[which]! + figures[which], answer: options[which] ?? "About the same" };
}

export function part(cases: Case[], whose: string, noun: string) {
  const [yes, all] = [hits(cases), cases.length];
  if (yes === 0)
    return [`no ${noun}`, `neither ${noun}`][all - 1] ?? `none of ${whose} ${all} ${noun}s`;
  if (yes === all)
    return [`${whose} one ${noun}`, `both ${noun}s`][all - 1] ?? `all ${all} ${noun}s`;
  return all < 10
    ? `${yes} of ${whose} ${all} ${noun}s`
    : `${percent(cases)}% of ${whose} ${noun}s`;
}

export function plainCount(cases: Case[], title: string): Claim | null {
  if (!cases.length) return null;
  const share = percent(cases);
  const answer =
    share < 25
      ? "Under 25%"
      : share < 50
        ? "25% to 49%"
        : share < 75
          ? "50% to 74%"
          : "75% or more";
  return { title, answer };
}

export function withChance(cases: Case[], opening: string): Claim | null {
  if (!cases.length) return null;
  const which = besideChance(cases);
  return {
    title: `${opening}, ${["more often than", "less often than", "about as often as"][which]} chance`,
    answer: ["More often", "Less often", "About as often"][which]!,
  };
}
