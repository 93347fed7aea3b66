import type { RoleResult } from "./results";

const figure = (value: number): string =>
  value.toLocaleString("en-GB", { maximumFractionDigits: 1 });

/** In a word or a figure, for a cell. */
export function resultInBrief({ score, won }: RoleResult): string {
  if (score) return figure(score.value);
  return won ? "Won" : "Did not win";
}

/** Such as "Promotion: won. Of the 11 others, 2 won." It suits the student and the instructor. */
export function resultInFull(result: RoleResult): string {
  const { game, role, score, others } = result;
  const own = score ? `${figure(score.value)} ${score.unit}` : resultInBrief(result).toLowerCase();
  const opening = `${game}${role ? `, as ${role}` : ""}: ${own}.`;
  if (!others) return opening;
  const { count, mean } = others;
  const whom = `${count === 1 ? "one other" : `${count} others`}${role ? " in that role" : ""}`;
  if (score) return `${opening} The ${whom} ${count === 1 ? "got" : "averaged"} ${figure(mean)}.`;
  if (count === 1) return `${opening} The ${whom} ${mean ? "won" : "did not win"}.`;
  return `${opening} Of the ${whom}, ${Math.round(mean * count) || "none"} won.`;
}
